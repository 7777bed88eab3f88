seed: 7
cast:
  - town.csv
  - rolled.yaml
  - {name: Sister Ilse, role: Healer, location: Toll house, owes: Osric}
print:
  - cast: {title: Ashford}
