# A caster after a few evenings of play, under the group's house rules.
system: simple2d6
name: Isaude Marl
rules: house-rules.yaml
race: Moonborn
concept:
  who: A fen druid, far from any fen
  want: The river back in its old bed
  how: Patiently, and then all at once
  appearance: Tall, grey-eyed, muddy to the knee
stats: {str: 6, tuf: 8, ag: 7, per: 8, int: 8, lks: 7, ptn: 9}
traits: [Talent, Resistance (poison)]
earned: 2
skills: {Spellcraft (Druidism): 5, Medicine: 4, Knowledge (herbs): 4, Track: 3, Stealth: 3, Melee: 2, Social: 2, Athletics: 2}
adjustments:
  - {name: Marsh fever, skills: {Athletics: -1}, text: Until she has had a week in a dry bed.}
languages:
  Common: {speaks: fluent, reads: fluent}
  Hill Speech: native
weapons:
  - Billhook
  - {name: Grandmother’s sickle, base: Dagger, attack: 1, text: Never rusts.}
armour: Quilt
spells: [Tend Wounds, Marsh Light, Cloak, Defend, Charm, Attack, Paralyse]
gear: [Bandages and salve, Eel trap, Bag of seed, Waterskin]
damage: 3
drain: 7
notes: |
  - Promised the **heron** a favour.
  - Must not sleep under slate.
gm-notes: The heron is the river’s god.
