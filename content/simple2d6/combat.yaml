options: {wounds: standard, tiring: false, self-bows: false}

optional-rules:
  Scarring: {switch: "wounds: scarring", about: A player may give up a point of some statistic to be spared a wound.}
  Heroic: {switch: "wounds: heroic", about: "Damage brings no penalty; once past Toughness, it wears Toughness itself away."}
  Epic: {switch: "wounds: epic", about: "Damage brings no penalty, and Strength as well as Toughness keeps a fighter up."}
  Getting Tired: {switch: "tiring: true", about: A long fight brings a penalty that grows each round.}
  Self Bow Inaccuracies: {switch: "self-bows: true", about: "A bow is hard to aim at one mark, unless that mark is near."}

# A character is out at the sum of out-stats, plus out-extra.
wound-modes:
  standard: {penalties: true, out-stats: [tuf, tuf], out-extra: 1}
  scarring: {penalties: true, out-stats: [tuf, tuf], out-extra: 1, text: You may lose a statistic point in place of a wound.}
  heroic: {penalties: false, out-stats: [tuf, tuf], out-extra: 0}
  epic: {penalties: false, out-stats: [tuf, str], out-extra: 1}

combat:
  round-seconds: 3
  finesse-stat: ag
  power-stat: str
  missile-stat: ag
  dodge-stat: ag
  resist-stat: tuf
  defending-stats: [ag, per]
  defending-divisor: 2
  outnumbering-bonus: 1
  most-attackers: 6
  least-damage: 1
  unarmed: [Small]
  tiring-penalty: 1
  far-step: 25
  far-penalty: 1
  self-bow-penalty: 2
  self-bow-divisor: 2

# Yards, up to and including: TN. Past the last, far-step and far-penalty apply.
missile-ranges: {2: 5, 10: 7, 75: 9, 250: 11}
