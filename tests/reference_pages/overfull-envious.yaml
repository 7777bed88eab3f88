# More of everything than the form has room for.
system: envious
name: Bartholomew Pennywhistle-Ottoline the Younger
experienced: true
skills: Magic 9, Technology 3
statuses: Air 3, Fire 2, Earth 2, Water 2, Summon 3, Joy 2
specialties: [Knack no1, Knack no2, Knack no3, Knack no4, Knack no5, Knack no6, Knack no7, Knack no8, Knack no9]
perks: [Double-jointed, Early riser, Friend of geese, Never lost, Owed a favour]
spells: [Call Crusher, Tummy Rumbles, Organise Room, Home made Meals, Lightning Rod, Dissolve, Take off, Take Back, Localised Drizzle, Just A Bunch of Fire, Partial Reanimation]
modifications: [Ember Edge, Smoke Pebble, Lullaby Balm, Hungry Key, Homing Hat, Thunder Maul]
inventory: [Jar 1, Jar 2, Jar 3, Jar 4, Jar 5, Jar 6, Jar 7, Jar 8, Jar 9, Jar 10, Jar 11, Jar 12, Jar 13, Jar 14, Jar 15, Jar 16, Jar 17, Jar 18, Jar 19, Jar 20, Jar 21, Jar 22, Jar 23, Jar 24, Jar 25, Jar 26, Jar 27, Jar 28, Jar 29, Jar 30]
notes: The road north is long, and every inn on it has heard the story before. The road north is long, and every inn on it has heard the story before. The road north is long, and every inn on it has heard the story before. The road north is long, and every inn on it has heard the story before. The road north is long, and every inn on it has heard the story before. The road north is long, and every inn on it has heard the story before. The road north is long, and every inn on it has heard the story before. The road north is long, and every inn on it has heard the story before. The road north is long, and every inn on it has heard the story before.
