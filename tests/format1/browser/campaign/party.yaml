name: Otto
stats: 9, 8, 7, 7, 9, 7, 11
skills: {Melee: 2}
weapons: [Mace]
damage: 2
gm-notes: Owes the reeve.
---
name: Bree
stats: 7, 7, 7, 7, 7, 7, 7
