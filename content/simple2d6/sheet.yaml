# The character sheet. Page 1 has all that a fight needs, and a caster gets a second page.
sheet:
  gap: 2
  fixed: true
  names-on-pages: false
  beside-name: [race, player]
  header:
    - {show: [who, appearance, want, stranger, how, combat, languages, reward], widths: [86, 69], size: 8.5}
  rows:
    - {show: stats, across: 7}
    - - share: 12
        panels:
          - {show: skills, rows: 15, widths: [35, 7.5, 7.5, 10]}
          - {show: [spent, budget, earned, cap]}
      - share: 25
        panels:
          - {show: [finesse, power, defending, shield, dodge], across: 5}
          - {show: weapons, rows: 6, size: 9, widths: [29, 9.2, 9.2, 9.2, 15.9, 8, 44.5]}
          - {show: armour, rows: 4, size: 9, widths: [49, 19, 19, 19, 19]}
    - damage
    - [{show: chances, share: 4, height: 3.8}, {show: fight-rules, share: 5, height: 23.6}]
    - [traits, {panels: [{show: gear, across: 2, size: 8}, money]}, notes]
    - {show: spellcrafts, new-page: true, rows: 2, size: 9, widths: [49, 11, 16, 16, 16, 82]}
    - drain
    - {show: spells, rows: 13, height: 8, size: 9, widths: [29, 9, 9, 11, 9, 10, 25, 88]}
    - [{show: magic-rules, height: 24}, {show: ladders, height: 24}]

  small-paper:
    - {show: stats, across: 7}
    - [traits, {panels: [{show: gear, across: 2, size: 8}, money]}, notes]
    - - share: 12
        new-page: true
        panels:
          - {show: skills, rows: 15, widths: [35, 7.5, 7.5, 10]}
          - {show: [spent, budget, earned, cap]}
      - share: 25
        panels:
          - {show: [finesse, power, defending, shield, dodge], across: 5}
          - {show: weapons, rows: 6, size: 9, widths: [29, 9.2, 9.2, 9.2, 15.9, 8, 44.5]}
          - {show: armour, rows: 4, size: 9, widths: [49, 19, 19, 19, 19]}
    - {show: damage, new-page: true}
    - [{show: chances, share: 4, height: 3.8}, {show: fight-rules, share: 5, height: 23.6}]
    - fight-notes
    - {show: spellcrafts, new-page: true, rows: 2, size: 9, widths: [49, 11, 16, 16, 16, 82]}
    - drain
    - [{show: magic-rules, height: 24}, {show: ladders, height: 24}]
    - {show: spells, rows: 13, height: 8, size: 9, widths: [29, 9, 9, 11, 9, 10, 25, 88]}

  # A page each: what they can do, a fight, rules and gear, and the person.
  large-print:
    header: []
    rows:
      - {show: stats, across: 4}
      - panels:
          - {show: skills, rows: 8, across: 2, height: 5.2, widths: [27, 6.75, 6.75, 9]}
          - {show: [spent, budget, earned, cap]}
      - {show: [finesse, power, defending, shield, dodge], new-page: true, height: 14.2, widths: [16.5, 16.5, 22.5, 21, 17.5]}
      - {show: weapons, height: 7.9, size: 9, widths: [23, 8.7, 8.7, 8.7, 14.5, 7.4, 31]}
      - {show: armour, rows: 4, height: 4.6, size: 9, widths: [38, 16, 16, 16, 16]}
      - {show: damage, height: 4.9}
      - {show: fight-rules, new-page: true, height: 25}
      - {show: chances, height: 3.6}
      - traits
      - panels: [{show: gear, across: 3, size: 8}, money]
      - {title: Character, show: [who, want, how, languages, appearance, stranger, combat, reward], new-page: true, size: 8.5}
      - notes
      - {show: spellcrafts, new-page: true, rows: 2, height: 11, size: 9, widths: [46, 11, 15, 15, 15]}
      - {show: spells, size: 9, widths: [30, 9, 9, 11, 9, 10, 24]}
      - {show: drain, height: 4.9}
      - {show: magic-rules, height: 22.4}
      - {show: ladders, height: 22.4}
