# House rules have the shape of the game's own data: "dicepress list weapons --yaml" prints entries to start from.
system: simple2d6
options: {tiring: true}
weapons:
  Billhook: {traits: [Large], text: Can drag a rider from the saddle.}
spells:
  Marsh Light:
    difficulty: 7
    range: 50 yards
    duration: 10 minutes
    categories: [Spirit Magic]
    text: A pale flame drifts where you point, and the unwary follow it.
