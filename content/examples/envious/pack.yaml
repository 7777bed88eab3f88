title: The Marrow Affair
system: envious
seed: 12
party: [wren.yaml, others.yaml]
encounters:
  - name: The judging tent
    npcs: ["2:villager", "1:constable", "1:stage-conjurer:seasoned", "1:bruiser", "1:burglar"]
    notes: |
      The prize marrow is gone, and the one on the table is **painted wood**. The conjurer hired the burglar, and the
      bruiser is sitting on the evidence.
print:
  - sheets: {blank: true}
  - cards: {deck: modifications, blank: true}
  - screen
  - party
  - encounters
