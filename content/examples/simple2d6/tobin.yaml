# A new character with no armour to speak of.
system: simple2d6
name: Tobin Quill
race: Burrower
concept:
  who: A locksmith who keeps a copy of every key
  want: One door that he cannot open
  how: By trying all the others first
stats: {str: 6, tuf: 7, ag: 9, per: 8, int: 10, lks: 7, ptn: 5}
traits: [Grace, Skill Affinity (Trickery)]
skills: {Craft (locksmith): 5, Stealth: 4, Trickery: 4, Throwing: 3, Melee: 2, Social: 2, Knowledge (criminal): 2, Athletics: 2}
languages:
  Common: {speaks: native, reads: native}
weapons:
  - Stiletto
  - Main Gauche
  - {name: Throwing knife, base: Knife, skill: Throwing, range: 10 yards}
armour: Quilt
gear: [Ring of forty keys, Picks and files, Block of wax, Silk rope, Dark lantern]
