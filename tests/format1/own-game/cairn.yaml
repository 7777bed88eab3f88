# Rolled with seed 4.
format: 1
system: cairn
name: Hesper Larkspur
background: Butcher
age: 31
abilities: {STR: 3, DEX: 12, WIL: 8}
hp: 3
inventory: [Rations, Torch, Brigandine, Sword, Air Bladder, Fishing Rod, Lens, Fire Oil]
gold: 15
physique: Scrawny
skin: Dark
hair: Wispy
face: Perfect
speech: Precise
clothing: Rancid
virtue: Disciplined
vice: Craven
reputation: Entertainer
misfortune: Discredited
