system: envious
name: Wren Applegate
concept: A weather witch who mends umbrellas on the side
attributes: {Strength: 1, Dexterity: 3, Vitality: 2, Intelligence: 3, Charisma: 2, Wits: 4}
skills: {Athletics: 1, Stealth: 2, Survival: 3, Bluff: 2, Insight: 3, Investigation: 2, Nature: 3, Magic: 3, Medicine: 3,
         Technology: 2}
statuses: {Air: 3, Water: 3, Acid: 1, Cold: 2, Electric: 3, Calm: 2, Joy: 2, Summon: 2}
specialties: [Forecasting, Herb lore, Haggling]
perks: [Never feels the cold]
health: 12
defence: 7
movement: 15 m
swim-speed: 10 m
armour: Oilskin cloak
spells:
  - {name: Take off, repeat: 2, attempts: 9, successes: 1}
  - Localised Drizzle
  - Lightning Rod
  - Dissolve
  - name: Fair Weather Friend
    status: Calm
    distance: 5 m
    time: 1 min
    willing: 2
    text: A patch of spring sunshine follows two companions about.
modifications:
  - Homing Hat
  - name: Storm Brolly
    status: Electric
    size: hand-held
    beings: 1
    uses: 3
    helpers: {Copper wire: 1}
    attempts: 3
    text: A poke with the ferrule deals Electric damage.
inventory: [Umbrella, Pointed hat, Weather glass, Flask of tea, Copper wire, Needle and thread, Jar of fog]
notes: |
  Owes the **north wind** an apology.
