# Rolled with seed 4.
format: 1
system: starter-game.yaml
name: Hal
trade: Poacher
level: 1
goal: To pay off a debt
stats: {Body: 14, Hands: 4, Mind: 10, Heart: 6}
weapons: [Bow]
knacks: [Haggler, Second Wind]
gear: [Rope, Lamp, Blanket]
