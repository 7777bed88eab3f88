# Our own: the game has no callings. What each favours comes first in its lists, and points left over go anywhere.
# The first rank is the default.
ranks:
  novice: {about: A new character.}
  seasoned: {xp: 30, repeat: 1}
  veteran: {xp: 70, repeat: 3}
  master: {xp: 130, repeat: 5}

archetypes:
  Weather Witch:
    weight: 1
    attributes: [Wits, Intelligence, Vitality]
    skills: [Magic, Nature, Insight, Survival, Medicine]
    statuses: [Air, Water, Electric, Cold]
    specialties: [Forecasting, Herb lore]
    spells: [Take off, Localised Drizzle, Lightning Rod, Organise Room]
    inventory: [Oilskin cloak, Weather glass, Flask of tea, Walking stick]
  Stage Conjurer:
    weight: 1
    attributes: [Charisma, Dexterity, Wits]
    skills: [Magic, Performance, Bluff, Persuasion, Acrobatics]
    statuses: [Summon, Persuasion, Fire, Joy]
    specialties: [Sleight of hand, Patter]
    spells: [Laser Pen, Take Back, Just A Bunch of Fire, Wonderful News!, Home made Meals]
    inventory: [Top hat, Marked cards, Silk scarves, Hand mirror]
  Tinker:
    attributes: [Intelligence, Dexterity, Wits]
    skills: [Technology, Investigation, Ride, Diplomacy, Athletics]
    statuses: [Electric, Force, Acid, Fire]
    specialties: [Clockwork, Scavenging]
    modifications: [Eel-skin Vest, Thunder Maul, Hungry Key, Ember Edge]
    inventory: [Tool roll, Goggles, Coil of wire, Oil can, Box of springs]
  Burglar:
    attributes: [Dexterity, Wits, Intelligence]
    skills: [Stealth, Acrobatics, Athletics, Bluff, Investigation, Technology]
    statuses: [Air, Acid, Summon, Piercing]
    specialties: [Lockpicking, Sneak]
    modifications: [Smoke Pebble, Hungry Key, Homing Hat]
    inventory: [Lockpicks, Rope and hook, Soft shoes, Empty sack, Knife]
  Bruiser:
    attributes: [Strength, Vitality, Dexterity]
    skills: [Brawl, Athletics, Intimidate, Survival, Ride]
    statuses: [Force, Earth, Frightened, Slashing]
    specialties: [Wrestling, Breaking doors]
    inventory: [Cudgel, Padded coat, Bandages, Packed lunch]
  Medic:
    attributes: [Intelligence, Wits, Charisma]
    skills: [Medicine, Insight, Nature, Technology, Diplomacy]
    statuses: [Calm, Water, Joy, Poison]
    specialties: [Stitching, Bedside manner]
    modifications: [Lullaby Balm, Duck’s-back Oil, Merry Table]
    inventory: [Doctor’s bag, Bandages, Smelling salts, Notebook]
  Envoy:
    weight: 1
    attributes: [Charisma, Wits, Intelligence]
    skills: [Diplomacy, Persuasion, Insight, Bluff, Religion, Magic]
    statuses: [Persuasion, Joy, Summon, Calm]
    specialties: [Etiquette, Small print]
    spells: [Wonderful News!, Tummy Rumbles, Laser Pen, Take Back]
    inventory: [Sealed letter, Best coat, Pen and ink, Box of sweets]
  Scout:
    attributes: [Vitality, Dexterity, Wits]
    skills: [Survival, Nature, Athletics, Stealth, Ride]
    statuses: [Earth, Piercing, Water, Air]
    specialties: [Tracking, Archery]
    inventory: [Bow and arrows, Bedroll, Tinderbox, Compass, Knife]
  Constable:
    aliases: [Guard]
    attributes: [Vitality, Strength, Wits]
    skills: [Investigation, Brawl, Intimidate, Athletics, Insight]
    statuses: [Force, Calm, Frightened]
    specialties: [Bylaws, Remembering faces]
    inventory: [Truncheon, Whistle, Lantern, Handcuffs, Notebook]
  Shopkeeper:
    aliases: [Merchant]
    weight: 3
    attributes: [Charisma, Intelligence, Wits]
    skills: [Persuasion, Insight, Bluff, Diplomacy]
    statuses: [Persuasion, Joy, Calm]
    specialties: [Haggling, Bookkeeping]
    inventory: [Apron, Ledger, Bag of change, Ball of string]
  Villager:
    aliases: [Commoner]
    weight: 4
    attributes: [Vitality, Wits, Charisma]
    skills: [Nature, Survival, Insight, Ride]
    statuses: [Earth, Water, Joy]
    specialties: [Gossip, Gardening, Darts, Jam making]
    inventory: [Basket, Pocket knife, Bread and cheese]
