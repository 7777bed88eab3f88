# The game's example spells, scored by the ladders. `published` keeps what its own table has instead.
spells:
  Call Crusher:
    status: Earth
    distance: 1 m
    time: 10 s
    willing: 1
    text: Crusher, a wall with a mind of its own, heaves up, topples on someone (one attack at CV 8) and sinks away.
  Tummy Rumbles:
    status: Persuasion
    distance: 5 m
    time: 30 s
    unwilling: all
    resisted-by: Wits
    published: {resisted-by: Wits}
    text: Hunger grips whatever you pick, be it a guard, a goat, a hedge or a chair.
  Organise Room:
    aliases: [Organize Room]
    status: Air
    distance: 15 m
    time: 30 s
    objects: true
    text: A gust sorts all that is in the room and stacks like with like, the floorboards not excepted.
  Home made Meals:
    status: Summon
    distance: 1 m
    time: 10 s
    willing: 1
    resisted-by: Wits
    published: {time: 10 s, score: 2, resisted-by: Wits}
    text: Word reaches your mother that you have not eaten. Dinner arrives once she has cooked it.
    variants:
      willing: {}
      unwilling: {unwilling: true, text: She may be in no mood to.}
  Lightning Rod:
    status: Electric
    distance: self
    time: 1 s
    text: A bolt hits you for 5d6 − Defence, and sets ordinary fires for 5 m around.
    variants:
      alone: {}
      touched: {unwilling: all, text: Whoever is in contact with you takes 3d6 − Defence.}
  Wonderful News!:
    status: Joy
    distance: 1 m
    time: 1 min
    unwilling: true
    published: {time: 1 min, score: 2}
    text: One listener is thrilled by your words, until they see through them or the spell.
  Dissolve:
    status: Acid
    distance: 1 m
    time: 30 s
    objects: true
    published: {time: 30 s, score: 3}
    text: You sweat an acid that eats through one item. Tougher stuff takes longer.
    variants:
      cloth: {}
      wood: {time: 1 min, published: {time: 1 min, score: 2}}
      metal under 2 cm: {aliases: [thin metal], time: 2 min, published: {time: 2 min, score: blank}}
      metal under 5 cm: {aliases: [thick metal], time: 4 min, published: {time: 4 min, score: -4}}
  Take off:
    status: Air
    distance: self
    time: 1 min
    published: {time: 1 min, score: 2}
    text: The air bears you up. You fly at your Swim Speed whenever you are not casting.
  Take Back:
    status: Summon
    distance: 1 m
    time: 10 s
    unwilling: true
    resisted-by: Wits
    published: {resisted-by: Wits}
    text: You and one other rewind 10 seconds, wounds and all, in plain view of a world that does not.
  Localised Drizzle:
    aliases: [Localized Drizzle]
    status: Water
    distance: 5 m
    time: 2 min
    unwilling: true
    published: {time: 2 min, score: blank}
    text: One victim gets a rain cloud all to themselves, and a thorough soaking.
  Just A Bunch of Fire:
    status: Fire
    distance: 15 m
    time: 10 s
    unwilling: all
    published: {distance: 15 m, score: 3}
    text: "Gaudy flames burst from you. Those caught burn for 30 s or until doused: Strong against Cold, Weak to Fire, −2 Defence."
  Partial Reanimation:
    status: Persuasion
    distance: 1 m
    time: 1 min
    willing: 1
    published: {time: 1 min, score: 2}
    text: One limb of a corpse stirs for a moment. A recent corpse may even answer you.
  Laser Pen:
    status: Persuasion
    distance: 5 m
    time: 30 s
    unwilling: all
    text: You steer a bright speck through the air, and onlookers heed nothing else until one grabs at it.
