title: The Marrow Affair
date: Show day
system: envious
seed: 12
party: [wren.yaml, others.yaml]
cast:
  - {name: Major Tupp, role: Judge, location: The judging tent, manner: Taps things with a spoon, secret: Cannot tell a marrow from a log}
  - {name: Edna Gale, role: Grower, location: The judging tent, manner: Ominously calm, secret: Her marrow was awake}
  - {name: Young Perry, role: Steward, location: The green, manner: Runs everywhere, secret: Saw green footprints}
  - {name: Mrs Ottoline, role: Tea lady, location: The green, manner: Knows already, secret: Hid it behind the urn}
handouts: [notice.md]
encounters:
  - name: The judging tent
    npcs: ["1:constable", "1:stage-conjurer:seasoned", "1:burglar"]
    notes: |
      > The prize marrow gleams on its stand. Then a fly lands on it, and sticks to the paint.

      The conjurer hired the burglar, who lost the real marrow on the way to the pond.
  - name: The duck pond
    npcs: ["3:furious-goose", "1:pond-horror"]
    notes: |
      > Something made of weed is rocking the marrow like a baby. The geese are on guard.
print:
  - sheets: {blank: true}
  - handouts
  - cards: {deck: modifications, blank: true}
  - screen
  - party
  - cast
  - encounters
