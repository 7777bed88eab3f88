# Rolled with seed 4.
format: 1
system: lantern.yaml
name: Hal
kin: Delver
calling: Warden
level: 1
look: All elbows
stats: {Might: 7, Grace: 6, Wits: 9}
trained: [Sneak, Pick Locks]
weapons: [Sling]
armour: Ring Coat
gear: [Lantern, Rope, Rations]
