format: 1
system: simple2d6
kind: rules
# Write only what you change. The list of the rules shows the sections and their entries.
tables:
  Weather:
    roll: d6
    rows: {1-3: Clear, 4-5: Rain, 6: Fog}
