# A rolled character takes at most one trait of a family, and a trait's weight (4 if absent) is how often it comes up.
traits:
  Adroit: {stats: {ag: 1, per: 1}, about: "Sees the opening, and takes it."}
  Asthma: {stamina-divisor: 2, weight: 2, about: Short of breath in a long fight.}
  Bearer: {family: load, weight: 2, text: Carries 25% more than Strength suggests.}
  Brute: {family: build, stats: {str: 1, tuf: 1}, about: Big and hard to hurt.}
  Carrier: {family: load, weight: 2, text: Carries 33% more than Strength suggests.}
  Claws: {family: claws, weight: 0, unarmed: [Small], about: Never without a weapon.}
  Clever: {family: mind, stats: {int: 1}, about: Quick on the uptake.}
  Darkvision: {family: night sight, weight: 0, text: "Sees clearly with no light at all, down to print and the finest detail."}
  Dashing: {family: looks, stats: {lks: 1, per: 1}, excludes: [Dashing (Appendix)], about: A bright eye in a fine face.}
  Dashing (Appendix): {family: looks, weight: 0, stats: {ag: 1, lks: 1}, about: The appendix’s version of Dashing.}
  Dis-associative:
    family: manner
    weight: 2
    skills: {Social: -2}
    checks: {persuasion: {skill: Social, bonus: 4}}
    about: "Cold company, but a dispassionate arguer."
  Fast: {family: speed, text: Travels 10% further in the same time.}
  Fireplug: {family: build, stats: {str: 2, tuf: 1, ag: -1}, about: "Short, wide and very strong."}
  Food Efficiency:
    parameter: share of a human ration
    examples: [1/2, 2/3, 3/4]
    weight: 1
    text: Lives on that share of a human’s food.
  Good Hearing: {family: hearing, checks: {hearing: {stat: per, bonus: 1}}, about: Misses little that is said.}
  Good Looking: {family: looks, stats: {lks: 1}, floors: {lks: 8}, about: Easy on the eye.}
  Good Smell: {family: smell, weight: 2, checks: {smell: {stat: per, bonus: 1}}, about: A useful nose.}
  Good Vision: {family: vision, checks: {vision: {stat: per, bonus: 1}}, about: Clear-sighted.}
  Grace: {stats: {ag: 1}, skills: {Athletics: 1, Stealth: 1}, about: Moves like a cat.}
  Great Weakness: {family: hazard, parameter: hazard, examples: &hazards [cold, disease, heat, poison], resist-bonus: -4, weight: 1, about: One thing is ruinous.}
  Hardy: {stats: {tuf: 1}, about: Seldom ill.}
  Heavy Frame: {family: build, stats: {str: 1, tuf: 2}, about: Thick in the bone.}
  Huge Frame:
    family: build
    weight: 1
    stats: {str: 3, tuf: 3}
    weapon-bonus: {Small: -3}
    excludes: [Small Frame]
    text: Wields a two-handed melee weapon one-handed.
  Indurate: {ignores-wounds: 2, about: Fights on through pain.}
  Keen Hearing: {family: hearing, weight: 2, checks: {hearing: {stat: per, bonus: 2}}, about: Hears a whisper through a door.}
  Keen Mind: {family: mind, weight: 2, stats: {int: 2, per: 1}, about: Usually two steps ahead.}
  Keen Smell: {family: smell, weight: 1, checks: {smell: {stat: per, bonus: 2}}, about: A hound’s nose.}
  Keen Vision: {family: vision, weight: 2, checks: {vision: {stat: per, bonus: 2}}, about: A hawk’s eye.}
  Leathery Skin: {armour: 1, weight: 1, about: A hide that turns a light blow.}
  Mighty: {family: build, weight: 2, stats: {str: 3, tuf: 1}, about: The strongest in any village.}
  Nightvision: {family: night sight, weight: 1, text: "Sees and reads in the faintest light, such as starlight."}
  Polyvision: {family: night sight, weight: 0, text: "Sees and reads whatever the light, or with none."}
  Resistance: {family: hazard, parameter: hazard, examples: *hazards, resist-bonus: 2, about: Shrugs off one kind of harm.}
  Resolve: {checks: {resolve: {bonus: 3}}, about: Does not lose heart.}
  Runner: {family: speed, skills: {Athletics: 1}, text: Travels 20% faster.}
  Shapeshifter: {weight: 0, text: "Takes the look and feel of anything studied, but none of its substance."}
  Short reach: {family: build, weight: 2, melee-level-limit: {Large: 3, Massive: 3}, about: Cannot get the best from a long weapon.}
  Skill Affinity: {family: aptitude, parameter: skill, skill-bonus: 1, about: A knack for one skill.}
  Skill Deficiency: {family: aptitude, parameter: skill, skill-bonus: -2, weight: 2, about: Hopeless at one skill.}
  Slick: {family: manner, weight: 2, stats: {per: 2}, skills: {Social: 2}, about: Reads a room and works it.}
  Small Frame: {family: build, weight: 2, weapon-bonus: {Large: -3, Massive: -3}, about: Too slight for the big weapons.}
  Statuesque: {family: looks, weight: 2, stats: {lks: 2}, floors: {lks: 9}, about: Turns every head.}
  Stout: {family: build, stats: {str: 1, tuf: 1, ag: -1}, about: "Solid, and in no hurry."}
  Strong Skill Affinity: {family: aptitude, parameter: skill, skill-bonus: 2, weight: 2, about: A gift for one skill.}
  Svelte: {family: build, stats: {ag: 1}, about: Slim and supple.}
  Talent: {family: mind, stats: {int: 1, ptn: 1}, about: A mind that magic comes to easily.}
  Talons: {family: claws, weight: 0, unarmed: [Small, Savage], about: Claws that tear.}
  Weakness: {family: hazard, parameter: hazard, examples: *hazards, resist-bonus: -2, weight: 2, about: Succumbs easily to one kind of harm.}
  Wiry: {family: build, stats: {tuf: 1, ag: 1}, excludes: [Wiry (Appendix)], about: Lean and tireless.}
  Wiry (Appendix): {family: build, weight: 0, stats: {str: 1, ag: 1}, about: The appendix’s version of Wiry.}

# The game leaves races to each group.
races:
  Human: {about: The measure for all the others.}
  Burrower: {example: true, stats: {str: -1, ag: 1}, traits: [Small Frame, Darkvision], about: A small people who live under hills.}
  Fenfolk: {example: true, stats: {tuf: 1, lks: -1}, traits: [Resistance (disease)], about: Marsh dwellers whom no fever troubles.}
  Giant-kin: {example: true, stats: {ag: -2, int: -1}, traits: [Huge Frame], about: Head and shoulders above any doorway.}
  Moonborn: {example: true, stats: {tuf: -1, ptn: 1}, traits: [Nightvision], about: "Pale, wakeful and uncanny."}
