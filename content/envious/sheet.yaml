# The character sheet. Page 1 is for checks and fights, and page 2 for spells and modifications.
sheet:
  gap: 2
  fixed: true
  names-on-pages: false
  header:
    - {show: [concept, armour, damage], widths: [76, 38, 37], size: 8.5}
    - {show: [health, defence, hitting, grabbing, movement, swim-speed, turn-order], widths: [19.5, 19.5, 19.5, 19.5, 22, 22.5, 24.5]}
  rows:
    - - {title: Checks, show: [attributes, skills], style: grid, rows: 18, share: 25}
      - share: 12
        panels:
          - {show: [attributes-spent, skills-spent, statuses-spent, xp]}
          - {show: statuses, rows: 18, widths: [22, 16.5, 6, 15.5]}
    - - panels: [check-odds, {show: check-rules, title: none, height: 21.5}]
      - {show: specialties, rows: 5, widths: [37.5, 16.5, 6]}
      - {show: fight-rules, size: 8, height: 30}
    - [{show: [inventory, money]}, {show: [perks, notes]}]
    - {show: casting-odds, new-page: true}
    - spells
    - [{show: spells-ladders, title: none, size: 7, height: 3.7, share: 43}, {show: spells-rules, title: none, size: 7, height: 15.3, share: 25}]
    - modifications
    - - {show: modifications-ladders, title: none, size: 7, height: 3.7, share: 43}
      - {show: modifications-rules, title: none, size: 7, height: 19, share: 25}
    - {show: repeat-rule, title: none, size: 7, height: 4.5}

  small-paper:
    - - panels: [check-odds, {show: check-rules, title: none, height: 21.5}]
      - {show: specialties, rows: 5, widths: [37.5, 16.5, 6]}
      - {show: fight-rules, size: 8, height: 30}
    - [{show: [inventory, money]}, {panels: [{show: perks, rows: 2}, {show: notes, rows: 2}]}]
    - - {title: Checks, show: [attributes, skills], style: grid, rows: 18, height: 5.5, share: 25, new-page: true}
      - share: 12
        panels:
          - {show: [attributes-spent, skills-spent, statuses-spent, xp]}
          - {show: statuses, rows: 18, height: 5.5, widths: [22, 16.5, 6, 15.5]}
    - {show: casting-odds, new-page: true}
    - spells
    - [{show: spells-ladders, title: none, size: 7, height: 3.7, share: 43}, {show: spells-rules, title: none, size: 7, height: 15.3, share: 25}]
    - {show: modifications, new-page: true}
    - - {show: modifications-ladders, title: none, size: 7, height: 3.7, share: 43}
      - {show: modifications-rules, title: none, size: 7, height: 19, share: 25}
    - {show: repeat-rule, title: none, size: 7, height: 4.5}

  # A page each: a fight, checks, Statuses, and belongings. Then the odds and ladders, and whole pages of rows.
  large-print:
    beside-name: [player, concept]
    header: []
    rows:
      - {show: [health, defence, hitting, grabbing, movement, swim-speed, turn-order], across: 4, height: 14.8}
      - {show: [armour, damage], widths: [56, 43], size: 8.5}
      - {show: fight-rules, size: 8, height: 21}
      - perks
      - {title: Checks, show: [attributes, skills], style: grid, height: 4.3, size: 8, widths: [15.5, 13.5, 3.5, 69.5], new-page: true}
      - check-odds
      - {show: check-rules, title: none, height: 13}
      - {show: statuses, across: 2, height: 5.5, size: 8, widths: [16, 14.5, 6, 13], new-page: true}
      - {show: specialties, rows: 4, across: 2, height: 7.5, size: 8, widths: [27, 16.5, 6]}
      - {title: Points, show: [attributes-spent, skills-spent, statuses-spent, xp]}
      - {show: [inventory, money], new-page: true}
      - notes
      - {show: casting-odds, new-page: true}
      - {show: spells-ladders, size: 6.5, height: 3.7}
      - {show: spells-rules, title: none, size: 7, height: 10.5}
      - {show: modifications-ladders, size: 6.5, height: 3.7}
      - {show: modifications-rules, title: none, size: 7, height: 10.5}
      - {show: repeat-rule, title: none, size: 7, height: 7}
      - {show: spells, new-page: true}
      - modifications
