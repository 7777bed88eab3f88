# Rolled with seed 7.
format: 1
system: simple2d6
name: Greta Rowan
archetype: Commoner
rank: novice
concept:
  want: To learn who their father was
  appearance: Pale lashes and a squint
  stranger: Never meets your eye
stats: {str: 9, tuf: 9, ag: 8, per: 5, int: 12, lks: 8, ptn: 5}
traits: [Resistance (cold), Fast]
skills:
  Craft (carpenter): 4
  Athletics: 3
  Social: 3
  Knowledge (local gossip): 3
  Knowledge (farming): 3
  Mountaineering: 2
  Track: 2
  Stealth: 2
  Melee: 1
languages:
  Common: {speaks: native, reads: native}
  Hill Speech: fluent
weapons: [Truncheon]
gear: [Bread and cheese, A few coppers, A map with one corner burnt]
---
format: 1
system: simple2d6
name: Jutta Gale
archetype: Commoner
rank: novice
concept:
  want: To see the sea
  appearance: A ring on every finger
  stranger: Haggles over anything
stats: {str: 5, tuf: 5, ag: 6, per: 5, int: 10, lks: 8, ptn: 4}
traits: [Hardy, Resistance (heat)]
skills:
  Craft (weaponsmith): 4
  Athletics: 3
  Social: 3
  Knowledge (local gossip): 3
  Knowledge (farming): 3
  Trickery: 2
  Stealth: 2
  Melee: 1
languages:
  Common: {speaks: native, reads: fluent}
  Old Imperial: basic
weapons: [Knife]
gear: [Bread and cheese, A few coppers, Bone dice]
