# A new Envious character. Expected: check.dexterity.stealth 6, spell.take-off.cv 21, spell.call-crusher.cv 22,
# spell.localised-drizzle.cv 16, spell.ember-path.cv 18, modification.frost-knife.cv 18.
system: envious
name: Mira Voss
attributes: {strength: 1, dexterity: 4, vitality: 2, intelligence: 3, charisma: 2, wits: 3}
skills: {Stealth: 2, Athletics: 2, Acrobatics: 3, Bluff: 3, Insight: 3, Investigation: 3, Magic: 3, Medicine: 3, Technology: 2}
statuses: {Air: 3, Earth: 2, Fire: 3, Water: 2, Cold: 2, Joy: 3, Summon: 3}
specialties: {Sneak: 3, Baking: 3, Kite flying: 3}
perks: [Double-jointed]
health: 14      # health, defence and movement are the group's own numbers; absent, they print as empty boxes
defence: 8
spells:
  - Take off
  - {name: Call Crusher, repeat: 2, attempts: 5}
  - Localised Drizzle
  - name: Ember Path
    status: Fire
    distance: 7 m       # self, touch, or a length
    time: 20 s
    willing: 1          # willing others; or "unwilling: true"; or "objects: true"; none of them = self
    text: A line of warm sparks shows one friend the way.
modifications:
  - name: Frost Knife
    status: Cold
    size: hand-held     # palm, hand-held, two hands, chest, full body, or "3 people"
    beings: 1           # living beings affected; "items: N" = other items affected
    uses: 3
    text: The blade leaves rime in the wound.
inventory: [Knife, Kite, Bag of flour]
portrait: portraits/mira.png
