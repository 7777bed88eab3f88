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
  pin-stat: tuf     # the held one's, which a holder's margins must pass
  escape-stat: str  # the holder's, likewise
  ambush-tn: 7
  rush-yards: 10
  breakage-stat: ag

healing: {weeks-a-wound: 1, cleaning-tn: 7, infection-tn: 7}

# What each adds to the TN of infection.
infections: {Dirty: 1, Foul: 1}

resistances:
  A cold night on bare earth: 3
  The stench of a working sewer: 5
  A cold, influenza or bad food: 7
  Severe influenza: 9
  Plague, or a ducking in sewage: 11
  A cobra’s or black mamba’s bite: 13
  A taipan’s or giant spider’s bite: 15

# The TN to save one that must parry.
breakage: {Bow: 11, Composite bow: 10, Crossbow: 9, Arbalest: 7}

# Yards, up to and including: TN. Past the last, far-step and far-penalty apply.
missile-ranges: {2: 5, 10: 7, 75: 9, 250: 11}
