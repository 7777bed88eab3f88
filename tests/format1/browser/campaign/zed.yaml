system: simple2d6
name: Zed
player: Sam
concept:
  who: A disgraced court tutor with expensive habits
  want: His old rooms back
  how: By knowing one secret too many
stats: {str: 5, tuf: 8, ag: 7, per: 6, int: 9, lks: 9, ptn: 10}   # before race and traits
traits: [Grace, Resistance (cold)]
skills:
  Social: 5
  Melee: 3
  Spellcraft (Dweomercraft): 3
  Knowledge (law): 4
  Craft (locksmith): 2
  Medicine: 2
  Stealth: 1
  Trickery: 1
languages:
  Common: {speaks: native, reads: native}
  Old Imperial: {speaks: basic, reads: fluent}
weapons: [Arming Sword, Light Crossbow]
armour: [Lamellar, Quilt]
shield: Heater
spells: [Torch, Charm, Defend]
gear: [Lock picks, Forged letter of passage, Three candles]
damage: 3
drain: 2
notes: |
  Owes the **Tanners' Guild** 40 crowns.
