title: The Fallen Bridge
system: simple2d6
seed: 12
party: [brenna.yaml, corin.yaml, isaude.yaml, tobin.yaml]
encounters:
  - name: The ferry landing
    npcs: ["3:thug", "1:merchant:seasoned"]
    notes: |
      Since the bridge fell, the ferry charges what it likes. Its owner bought the boat **a week before**.
      The thugs run once one of them is down.
  - name: Under the broken arch
    npcs: ["3:bandit", "1:hedge-wizard", "1:wolf"]
    notes: They are digging out what the keystone hid, by the light of two lanterns.
print:
  - sheets: {blank: true}
  - cards: {deck: spells, blank: true}
  - screen
  - party
  - encounters
