# Our own: the game has no callings. What each favours comes first in its lists, and points left over go anywhere.
# The first rank is the default. A rank's health and defence are added to the archetype's, which a † marks as ours.
ranks:
  novice: {weight: 10, about: A new character.}
  seasoned: {weight: 6, xp: 30, repeat: 1, health: 3}
  veteran: {weight: 3, xp: 70, repeat: 3, health: 6, defence: 1}
  master: {weight: 1, xp: 130, repeat: 5, health: 10, defence: 2}

archetypes:
  Weather Witch:
    weight: 1
    attributes: [Wits, Intelligence, Vitality]
    skills: [Magic, Nature, Insight, Survival, Medicine]
    statuses: [Air, Water, Electric, Cold]
    specialties: [Forecasting, Herb lore]
    spells: [Take off, Localised Drizzle, Lightning Rod, Organise Room]
    health: 10†
    defence: 5†
    movement: 15 m†
    inventory: [Oilskin cloak, Weather glass, Flask of tea, Walking stick]
  Stage Conjurer:
    weight: 1
    attributes: [Charisma, Dexterity, Wits]
    skills: [Magic, Performance, Bluff, Persuasion, Acrobatics]
    statuses: [Summon, Persuasion, Fire, Joy]
    specialties: [Sleight of hand, Patter]
    spells: [Laser Pen, Take Back, Just A Bunch of Fire, Wonderful News!, Home made Meals]
    health: 9†
    defence: 6†
    movement: 15 m†
    inventory: [Top hat, Marked cards, Silk scarves, Hand mirror]
  Tinker:
    attributes: [Intelligence, Dexterity, Wits]
    skills: [Technology, Investigation, Ride, Diplomacy, Athletics]
    statuses: [Electric, Force, Acid, Fire]
    specialties: [Clockwork, Scavenging]
    modifications: [Eel-skin Vest, Thunder Maul, Hungry Key, Ember Edge]
    health: 10†
    defence: 6†
    movement: 15 m†
    inventory: [Tool roll, Goggles, Coil of wire, Oil can, Box of springs]
  Burglar:
    attributes: [Dexterity, Wits, Intelligence]
    skills: [Stealth, Acrobatics, Athletics, Bluff, Investigation, Technology]
    statuses: [Air, Acid, Summon, Piercing]
    specialties: [Lockpicking, Sneak]
    modifications: [Smoke Pebble, Hungry Key, Homing Hat]
    health: 9†
    defence: 7†
    movement: 20 m†
    inventory: [Lockpicks, Rope and hook, Soft shoes, Empty sack, Knife]
  Bruiser:
    attributes: [Strength, Vitality, Dexterity]
    skills: [Brawl, Athletics, Intimidate, Survival, Ride]
    statuses: [Force, Earth, Frightened, Slashing]
    specialties: [Wrestling, Breaking doors]
    health: 16†
    defence: 7†
    movement: 15 m†
    inventory: [Cudgel, Padded coat, Bandages, Packed lunch]
  Medic:
    attributes: [Intelligence, Wits, Charisma]
    skills: [Medicine, Insight, Nature, Technology, Diplomacy]
    statuses: [Calm, Water, Joy, Poison]
    specialties: [Stitching, Bedside manner]
    modifications: [Lullaby Balm, Duck’s-back Oil, Merry Table]
    health: 10†
    defence: 5†
    movement: 15 m†
    inventory: [Doctor’s bag, Bandages, Smelling salts, Notebook]
  Envoy:
    weight: 1
    attributes: [Charisma, Wits, Intelligence]
    skills: [Diplomacy, Persuasion, Insight, Bluff, Religion, Magic]
    statuses: [Persuasion, Joy, Summon, Calm]
    specialties: [Etiquette, Small print]
    spells: [Wonderful News!, Tummy Rumbles, Laser Pen, Take Back]
    health: 9†
    defence: 5†
    movement: 15 m†
    inventory: [Sealed letter, Best coat, Pen and ink, Box of sweets]
  Scout:
    attributes: [Vitality, Dexterity, Wits]
    skills: [Survival, Nature, Athletics, Stealth, Ride]
    statuses: [Earth, Piercing, Water, Air]
    specialties: [Tracking, Archery]
    health: 13†
    defence: 6†
    movement: 20 m†
    inventory: [Bow and arrows, Bedroll, Tinderbox, Compass, Knife]
  Constable:
    aliases: [Guard]
    attributes: [Vitality, Strength, Wits]
    skills: [Investigation, Brawl, Intimidate, Athletics, Insight]
    statuses: [Force, Calm, Frightened]
    specialties: [Bylaws, Remembering faces]
    health: 14†
    defence: 7†
    movement: 15 m†
    inventory: [Truncheon, Whistle, Lantern, Handcuffs, Notebook]
  Shopkeeper:
    aliases: [Merchant]
    weight: 3
    attributes: [Charisma, Intelligence, Wits]
    skills: [Persuasion, Insight, Bluff, Diplomacy]
    statuses: [Persuasion, Joy, Calm]
    specialties: [Haggling, Bookkeeping]
    health: 8†
    defence: 5†
    movement: 10 m†
    inventory: [Apron, Ledger, Bag of change, Ball of string]
  Villager:
    aliases: [Commoner]
    weight: 4
    attributes: [Vitality, Wits, Charisma]
    skills: [Nature, Survival, Insight, Ride]
    statuses: [Earth, Water, Joy]
    specialties: [Gossip, Gardening, Darts, Jam making]
    health: 10†
    defence: 5†
    movement: 15 m†
    inventory: [Basket, Pocket knife, Bread and cheese]
