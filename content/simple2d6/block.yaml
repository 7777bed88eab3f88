# The stat block. Its large numbers come first and its boxes last, wherever they stand here.
block:
  header: [race, role]
  rows:
    - [fight, personality, stats-and-checks]
    - [weapons, armour, skills, traits, spells, gear, money]
    - {show: damage, title: none}
