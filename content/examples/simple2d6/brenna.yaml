# A new fighter.
system: simple2d6
name: Brenna Holt
concept:
  who: A bridge guard whose bridge fell down
  want: To learn who loosened the keystone
  how: By asking everyone, loudly
  appearance: Broad, freckled, with a nose set twice
  stranger: Asks their business first
  combat: Stands in the narrowest place
  reward: Sends half of it home
stats: {str: 9, tuf: 8, ag: 7, per: 9, int: 7, lks: 6, ptn: 5}
traits: [Brute, Good Hearing]
skills: {Melee: 4, Athletics: 3, Missiles: 3, Social: 2, Medicine: 2, Track: 2, Craft (mason): 3, Knowledge (law): 2, Throwing: 1}
languages:
  Common: {speaks: native, reads: basic}
  River Cant: {speaks: fluent}
weapons: [Warhammer, Dagger, Crossbow]
armour: [Maille, Quilt]
shield: Heater
gear: [{name: Bolts, count: 20}, Lantern and oil, Bedroll, Tinderbox, Toll-keeper’s badge, {name: A chip of the keystone, text: One face is smooth. A chisel did that.}]
money: 14 crowns
notes: |
  The miller saw **two lanterns** under the arch that night.
