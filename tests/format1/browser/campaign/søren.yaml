format: 1
system: simple2d6
name: Søren
concept: A pedlar with a ready tongue
race: Human
stats: {str: 3, tuf: 7, ag: 9, per: 11, int: 7, lks: 8, ptn: 6}
traits: [Indurate, Svelte]
skills:
  Social: 4
  Missiles: 3
  Medicine: 3
  Stealth: 3
  Craft (apothecary): 2
  Track: 2
  Knowledge (heraldry): 1
  Trickery: 1
  Melee: 1
  Athletics: 1
  Throwing: 1
  Mountaineering: 1
  Craft (carpenter): 1
languages:
  Common: {speaks: native, reads: fluent}
weapons: [Composite Short Bow, Dagger]
armour: [Quilt & Linen]
gear:
  - One set of fine clothes
  - 20 arrows
  - Bandages and salve
  - Dark hooded cloak
  - Tools of the trade
  - Snare wire
  - Bedroll
  - Tinderbox
  - A wolf’s tooth
