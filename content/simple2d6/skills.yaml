# suits, weight and trades guide the roller only: no skill is tied to a statistic in play.
skills:
  Athletics:
    about: Fitness, and feats of the whole body such as a sprint or a climb.
    suits: [str, tuf, ag]
    weight: 4
    trades: [A foot courier, A fairground wrestler, A dock porter]
  Craft:
    about: Making and mending in one trade. Each trade is a skill of its own.
    specialised: true
    specialisations: [apothecary, bowyer, brewer, carpenter, cook, cooper, locksmith, mason, tanner, weaponsmith]
    suits: [int, ag]
    weight: 2
    trades: [An artisan between workshops, A guild apprentice who left early]
  Knowledge:
    about: Learning in one field. Each field is a skill of its own.
    specialised: true
    specialisations: [criminal, heraldry, herbs, history, law, religion, trade routes, wilderness]
    suits: [int]
    weight: 2
    trades: [A tutor with no pupils, A wandering scholar, A clerk who read the files]
  Medicine:
    about: Caring for the hurt and the sick, and knowing what to dose them with.
    suits: [int, per]
    weight: 2
    trades: [An army surgeon, A village bonesetter, A ship’s doctor]
  Melee:
    about: Close combat, with a weapon or without.
    suits: [str, tuf, ag]
    weight: 8
    trades: [A sword for hire, A caravan guard, A soldier paid off after the war]
  Missiles:
    aliases: [Missile]
    about: Shooting bows, crossbows and their kin.
    suits: [ag, per]
    weight: 4
    trades: [A garrison sharpshooter, A poacher, A mercenary of the skirmish line]
  Mountaineering:
    about: Ropework, and staying alive in high country.
    suits: [str, tuf]
    weight: 1
    trades: [A guide on the high passes, A hill shepherd]
  Social:
    about: Manners, tact and winning people over.
    suits: [lks, int]
    weight: 4
    trades: [An envoy of a minor house, A travelling player, A pedlar with a ready tongue]
  Spellcraft:
    about: Working, knowing and sensing one type of magic. Each type is a skill of its own.
    specialised: true
    specialisations: [Dweomercraft, Druidism, Religious, "Dweomercraft, shadow", "Aspected, storm", "Aspected, stone"]
    suits: [ptn]
    weight: 8
    trades: [A worker of small wonders, A spellcaster in search of a patron, A pupil who outgrew the teacher]
  Stealth:
    about: Going unseen and unheard, in the wild or on someone’s heels in town.
    suits: [ag, per]
    weight: 3
    trades: [A housebreaker, An army scout, A smuggler]
  Throwing:
    about: Hitting a mark with whatever leaves the hand.
    suits: [ag, str]
    weight: 1
    trades: [A knife-thrower from the fairs, A skirmisher]
  Track:
    aliases: [Tracking]
    about: Finding a trail, keeping to it, and reading who left it.
    suits: [per]
    weight: 2
    trades: [A forester, A thief-taker, A fur trapper]
  Trickery:
    about: Fingers faster than the eye, for a show or for a purse.
    suits: [ag, lks]
    weight: 2
    trades: [A cutpurse, A street conjuror, A card sharp]

fluencies:
  basic: {about: "Enough to find a meal, ask the way and apologise."}
  fluent: {aliases: [fluency], about: "Enough to bargain, argue and speak one’s mind."}
  native: {about: Only the sharpest ear or eye could tell it was ever learnt.}

# The game names no languages. A character may have any, listed here or not.
languages:
  Common: {example: true, about: The speech of roads and markets.}
  Hill Speech: {example: true, about: The old tongue of the uplands.}
  Old Imperial: {example: true, about: The language of charters and tombs.}
  River Cant: {example: true, about: What bargees and smugglers talk.}
