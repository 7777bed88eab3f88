# Several characters may share a file.
system: envious
name: Otto Sprocket
concept: A tinker who cannot leave a working thing alone
want: To build one machine that stays built
attributes: {Strength: 2, Dexterity: 3, Vitality: 2, Intelligence: 5, Charisma: 1, Wits: 2}
skills: {Technology: 3, Investigation: 3, Ride: 3, Athletics: 2, Medicine: 3, Diplomacy: 2, Nature: 2, Brawl: 1, Stealth: 2, Insight: 3}
statuses: {Electric: 3, Force: 3, Acid: 3, Fire: 3, Air: 3, Summon: 3}
specialties: [Clockwork, Scavenging, Pickling]
health: 12
defence: 6
movement: 15 m
modifications: [Eel-skin Vest, Hungry Key, Smoke Pebble]
inventory: [Tool roll, Goggles, Coil of wire, Oil can, Bent key]
---
system: envious
name: Hattie Goodbody
concept: A blacksmith who has never started a fight, or lost one
want: A quiet pint
attributes: {Strength: 5, Dexterity: 2, Vitality: 4, Intelligence: 1, Charisma: 1, Wits: 2}
skills: {Brawl: 3, Athletics: 3, Intimidate: 3, Survival: 3, Ride: 3, Insight: 3, Nature: 2, Medicine: 2, Religion: 2}
statuses: {Force: 3, Earth: 3, Fire: 3, Frightened: 3, Calm: 3, Slashing: 3}
specialties: [Wrestling, Horseshoes, Lullabies]
health: 18
defence: 8
movement: 15 m
armour: Leather apron
inventory: [Sledgehammer, Tongs, Packed lunch]
gm-notes: She forged the stand that the false marrow sits on.
---
system: envious
name: Remy Quince
concept: A retired burglar, as of last Tuesday
want: To be believed
attributes: {Strength: 1, Dexterity: 5, Vitality: 1, Intelligence: 2, Charisma: 3, Wits: 3}
skills: {Stealth: 3, Acrobatics: 3, Athletics: 3, Bluff: 3, Persuasion: 3, Investigation: 3, Magic: 3, Performance: 2, Insight: 1}
statuses: {Persuasion: 3, Summon: 3, Air: 3, Joy: 3, Piercing: 3, Sadness: 3}
specialties: [Lockpicking, Sneak, Card tricks]
health: 10
defence: 7
movement: 20 m
spells: [Laser Pen, Take Back, Wonderful News!]
inventory: [Lockpicks, Soft shoes, Rope and hook, Character reference]
