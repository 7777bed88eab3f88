# More of everything than the form has room for.
system: simple2d6
name: Aldegonde Maximiliane of the Seven Drowned Parishes
race: Giant-kin
earned: 40
concept: {who: "A collector of everything that anyone has ever left behind at a ferry, an inn or a funeral, and of a few things besides"}
stats: {str: 12, tuf: 12, ag: 9, per: 8, int: 11, lks: 6, ptn: 11}
traits: [Grace, Hardy, Indurate, Keen Vision, Resistance (cold), Runner, Darkvision]
skills: {Melee: 4, Missiles: 3, Spellcraft (Dweomercraft): 3, Spellcraft (Druidism): 2, Knowledge (law): 1, Knowledge (herbs): 1, Knowledge (ships): 1, Craft (smith): 1, Craft (cook): 1}
weapons: [Dagger, Dagger, Longsword, Mace, War Axe, Long Bow, Heavy Crossbow, Pole axe]
armour: [Lamellar, Quilt]
shield: Heater
spells: [Torch, Tend Wounds, Charm, Cloak, Defend, Repair, Scry, Attack, Celerity, Dismiss, Shatter, Translocate, Invisibility, Paralyse, Summon]
gear: [Jar 1, Jar 2, Jar 3, Jar 4, Jar 5, Jar 6, Jar 7, Jar 8, Jar 9, Jar 10, Jar 11, Jar 12, Jar 13, Jar 14, Jar 15, Jar 16, Jar 17, Jar 18, Jar 19, Jar 20, Jar 21, Jar 22, Jar 23, Jar 24, Jar 25, Jar 26, Jar 27, Jar 28, Jar 29, Jar 30]
damage: 14
drain: 3
notes: The road north is long, and every inn on it has heard the story before. The road north is long, and every inn on it has heard the story before. The road north is long, and every inn on it has heard the story before. The road north is long, and every inn on it has heard the story before. The road north is long, and every inn on it has heard the story before. The road north is long, and every inn on it has heard the story before. The road north is long, and every inn on it has heard the story before. The road north is long, and every inn on it has heard the story before. The road north is long, and every inn on it has heard the story before.
