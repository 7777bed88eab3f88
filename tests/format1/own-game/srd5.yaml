# Rolled with seed 4.
format: 1
system: srd5
name: Hadley Kettle
class: Wizard
level: 1
race: Elf
background: Pedlar
xp: 0
abilities: {STR: 10, DEX: 14, CON: 8, INT: 16, WIS: 15, CHA: 12}
proficient: [Arcana, History, Insight, Medicine]
weapons: [Dagger]
gear: [Component Pouch, Explorer’s Pack, Spellbook]
