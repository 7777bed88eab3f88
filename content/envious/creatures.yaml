# Our own: the game has no creatures, and leaves Health, Defence and hitting to each group.
# A † marks those numbers as ours wherever they print.
# Each rank says how long it stands against a new party: see book/91-bestiary.md.
creatures:
  Giant rat:
    example: true
    rank: Pest
    about: It has been living under the bakery, and has done very well there.
    attributes: {Str: 1, Dex: 4, Vit: 1, Int: 1, Cha: 1, Wits: 2}
    skills: {Stealth: 3, Brawl: 1}
    health: 3†
    defence: 4†
    movement: 15 m†
    hitting: Bites with Dexterity + Brawl, for 2d6 − Defence
  Furious goose:
    example: true
    aliases: [Goose]
    rank: Pest
    about: This is its pond, its lane and, as of now, its hat.
    attributes: {Str: 2, Dex: 3, Vit: 2, Int: 1, Cha: 3, Wits: 4}
    skills: {Intimidate: 5, Brawl: 3}
    health: 5†
    defence: 5†
    movement: 10 m, or 25 m flying†
    hitting: Pecks with Dexterity + Brawl, for 2d6 − Defence
  Goblin:
    example: true
    rank: Pest
    about: Small, loud, and wearing something of yours.
    attributes: {Str: 2, Dex: 4, Vit: 2, Int: 2, Cha: 1, Wits: 3}
    skills: {Stealth: 3, Bluff: 3, Brawl: 2, Athletics: 2}
    health: 6†
    defence: 6†
    movement: 15 m†
    hitting: Jabs with Dexterity + Brawl, for 3d6 − Defence
    inventory: [Toasting fork, Someone’s left boot]
  Wolf:
    example: true
    rank: Minor threat
    about: It has heard the stories about itself, and resents them.
    attributes: {Str: 3, Dex: 4, Vit: 3, Int: 1, Cha: 2, Wits: 4}
    skills: {Survival: 4, Brawl: 3, Athletics: 3, Stealth: 2}
    health: 12†
    defence: 6†
    movement: 25 m†
    hitting: Bites with Dexterity + Brawl, for 3d6 − Defence
  Skeleton:
    example: true
    rank: Minor threat
    about: Nobody has told it that the shift is over.
    attributes: {Str: 3, Dex: 3, Vit: 2, Int: 1, Cha: 1, Wits: 1}
    skills: {Brawl: 3, Intimidate: 2}
    health: 10†
    defence: 7†
    movement: 10 m†
    hitting: Swings with Strength + Brawl, for 3d6 − Defence
    perks: [Poison does nothing to it]
  Hungry chest:
    example: true
    aliases: [Mimic]
    rank: Even match
    about: Oak, iron bands, and rather more teeth than most luggage.
    attributes: {Str: 5, Dex: 1, Vit: 4, Int: 2, Cha: 2, Wits: 2}
    skills: {Bluff: 5, Stealth: 5, Brawl: 3}
    health: 16†
    defence: 8†
    movement: 5 m†
    hitting: Snaps with Strength + Brawl, for 3d6 − Defence
    grabbing: Holds whoever it hits, until they pass a check of Strength + Athletics
  Pond horror:
    example: true
    rank: Even match
    about: Mostly weed, partly arms. It only wants company, at the bottom.
    attributes: {Str: 5, Dex: 2, Vit: 5, Int: 1, Cha: 1, Wits: 2}
    skills: {Brawl: 3, Stealth: 3, Athletics: 2}
    health: 24†
    defence: 6†
    movement: 5 m†
    swim-speed: 20 m†
    hitting: Slaps with Strength + Brawl, for 3d6 − Defence
    grabbing: Drags whoever it hits 5 m towards the water
  Clockwork porter:
    example: true
    rank: Dangerous
    about: It will put the party in the cloakroom, and issue a ticket.
    attributes: {Str: 6, Dex: 2, Vit: 5, Int: 2, Cha: 1, Wits: 3}
    skills: {Brawl: 3, Diplomacy: 2, Athletics: 1}
    health: 22†
    defence: 9†
    movement: 10 m†
    armour: Brass casing
    hitting: Ushers with Strength + Brawl, for 3d6 − Defence
    perks: [Stops for a round if anyone reaches the key in its back]
  Bridge troll:
    example: true
    aliases: [Troll]
    rank: Dangerous
    about: The toll is one riddle that it has not heard, or one goat.
    attributes: {Str: 7, Dex: 2, Vit: 6, Int: 2, Cha: 1, Wits: 2}
    skills: {Intimidate: 4, Brawl: 3, Insight: 2}
    health: 32†
    defence: 8†
    movement: 15 m†
    hitting: Thumps with Strength + Brawl, for 4d6 − Defence
  Dragon:
    example: true
    rank: Overwhelming
    about: It already has everything, and would like yours as well.
    attributes: {Str: 8, Dex: 4, Vit: 8, Int: 6, Cha: 6, Wits: 5}
    skills: {Intimidate: 6, Magic: 5, Insight: 4, Brawl: 3, Athletics: 3}
    statuses: {Fire: 6}
    spells: [Just A Bunch of Fire]
    health: 60†
    defence: 11†
    movement: 15 m, or 40 m flying†
    hitting: Bites with Strength + Brawl, for 5d6 − Defence
