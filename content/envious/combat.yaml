combat:
  round-seconds: 10
  actions: 2
  turn-order: [Dexterity, Athletics]
  spell-damage: 3d6
  most-defence: 12          # advised for an NPC
  sizes: [palm, hand-held]  # what can be modified in combat
  uses: 1                   # and for how many uses

actions:
  Movement: {about: Go as far as your Movement allows.}
  Get Item: {about: Take something from your inventory.}
  Prepare: {about: Make ready for what comes next.}
  Hide: {check: [Dexterity, Stealth]}
  Distract: {check: [Charisma, Insight], opponents: true}
  Guard: {about: "Gives −1 Defence, which is meant to help you. The group decides how."}
  Grabbing: {about: The group supplies this rule.}
  Hitting: {about: The group supplies this rule.}
  Stabilise: {check: [Intelligence, Medicine], aliases: [Stabilize]}
  Cast or Modify: {aliases: [Combat Casting, Combat Modifying], about: Roll a spell or a modification as usual.}

inventory: {slots: 12, carried-by: Strength, hinders: Dexterity}

# A stage begins at slots + times × Strength items, but never before the slots are overfull. The worst one counts.
encumbrance:
  Laden: {times: 0, penalty: 2, metres: 5}
  Burdened: {times: 1, penalty: 4, metres: 10}
  Overloaded: {times: 2, penalty: 6, metres: 15}
