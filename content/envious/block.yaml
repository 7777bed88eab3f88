# The stat block. Its large numbers come first and its boxes last, wherever they stand here.
block:
  header: [concept]
  rows:
    - [fight, personality, attributes-in-words]
    - [skills, specialties, statuses, spells, modifications]
    - {show: [armour, hitting, grabbing, swim-speed], style: box}
    - [perks, {show: inventory, title: Carries}, money, encumbrance]
    - damage-boxes
