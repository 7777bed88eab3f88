# Our own: the game has no callings. The first rank is the default, and keeps to the rules of creation.
ranks:
  novice: {weight: 10, best: 4, about: A new character.}
  seasoned: {weight: 6, levels: 4, cap: 1, best: 5, stats: 1}
  veteran: {weight: 3, levels: 9, cap: 2, best: 6, stats: 2, traits: 1}
  master: {weight: 1, levels: 15, cap: 4, best: 8, stats: 4, traits: 2}

# Skills have weights, not levels. Kits are tried from the last, and a caster always knows the first spell.
archetypes:
  Archer:
    stats: [ag, per]
    skills: {Missiles: 7, Athletics: 3, Melee: 2, Stealth: 2, Track: 2, Craft (bowyer): 2}
    traits: [Good Vision, Keen Vision, Adroit, Wiry, Skill Affinity (Missiles), Runner]
    kits:
      - {weapons: [Dagger, Knife], armour: Quilt}
      - {weapons: Short Bow, gear: [20 arrows]}
      - {stats: {str: 7}, weapons: Long Bow, gear: [24 arrows, Spare bowstring]}
      - {rank: veteran, weapons: Composite Short Bow, armour: Curboilli, gear: [24 arrows, Spare bowstring]}
      - {rank: veteran, stats: {str: 7}, weapons: Composite Long Bow, armour: Curboilli, gear: [24 arrows, Spare bowstring]}
  Assassin:
    weight: 0
    stats: [ag, per]
    skills: {Stealth: 6, Melee: 5, Missiles: 3, Athletics: 3, Trickery: 2, Craft (apothecary): 2}
    traits: [Grace, Svelte, Adroit, Nightvision, Resistance (poison), Resolve]
    kits:
      - {weapons: Stiletto, armour: Quilt, gear: [Dark hooded cloak, A name on a slip of paper]}
      - {skill: Missiles, level: 2, weapons: Light Crossbow, gear: [6 bolts]}
  Bandit:
    weight: 3
    stats: [ag, str]
    least: {str: 6, ag: 6}
    most: {str: 9, tuf: 8, ag: 9}
    skills: {Stealth: 6, Melee: 4, Athletics: 3, Missiles: 2, Track: 2, Knowledge (wilderness): 3, Trickery: 2}
    traits: [Wiry, Brute, Runner, Good Vision, Hardy, Resistance (cold), Skill Affinity (Stealth), Food Efficiency (3/4)]
    kits:
      - {weapons: [Truncheon, Mace, War Axe, Arming Sword], armour: Quilt, gear: [Sack, Length of rope]}
      - {skill: Missiles, level: 2, weapons: Short Bow, gear: [12 arrows]}
      - {rank: seasoned, weapons: [War Axe, Arming Sword, Falchion], armour: Curboilli, shields: Buckler, gear: [Stolen purse]}
      - {rank: master, weapons: [Falchion, Longsword], armour: Brigandine + Quilt, shields: Small Shield, gear: [Stolen purse, Signal horn]}
  Commoner:
    aliases: [Peasant]
    weight: 8
    most: {str: 9, tuf: 9, ag: 8, ptn: 8}
    skills: {Craft: 6, Athletics: 4, Social: 4, Knowledge (local gossip): 4, Knowledge (farming): 4, Melee: 1}
    traits: [Hardy, Bearer, Stout, Clever, Asthma, Good Smell, Resistance (cold), Resistance (heat), Weakness (disease), Fast, Good Looking, Resolve, Small Frame]
    kits:
      - {weapons: [Knife, Truncheon], gear: [Bread and cheese, A few coppers]}
  Crossbowman:
    weight: 1
    stats: [ag, str]
    skills: {Missiles: 7, Melee: 3, Athletics: 3, Craft (bowyer): 3, Social: 2}
    traits: [Good Vision, Stout, Bearer, Hardy, Skill Affinity (Missiles), Resolve]
    kits:
      - {weapons: [Dagger, Mace], armour: Quilt}
      - {weapons: [Light Crossbow, Crossbow], gear: [20 bolts]}
      - {rank: seasoned, weapons: [Crossbow, Heavy Crossbow], armour: Brigandine, gear: [20 bolts, Belt hook]}
      - {rank: veteran, stats: {str: 8}, weapons: [Light Arbalest, Arbalest], armour: Brigandine + Quilt, gear: [20 bolts, Windlass]}
  Druid:
    weight: 1
    stats: [ptn, per]
    skills: {Spellcraft (Druidism): 7, Knowledge (herbs): 4, Track: 3, Medicine: 3, Stealth: 2, Melee: 1}
    traits: [Talent, Hardy, Good Smell, Resistance (poison), Resistance (cold), Nightvision]
    kits:
      - {weapons: [{name: Staff, traits: Medium}, {name: Sickle, base: Knife}], gear: [Pouch of seeds, Offering bowl]}
    spells: [Tend Wounds, Cloak, Defend, Attack, Summon, Paralyse, Protection from Rain and Dirt, Scry, Celerity]
  Guard:
    weight: 4
    stats: [tuf, per]
    least: {str: 7, ag: 6}
    most: {str: 9, tuf: 9, ag: 9}
    skills: {Melee: 5, Athletics: 3, Knowledge (law): 3, Social: 3, Missiles: 2, Track: 2}
    traits: [Stout, Brute, Good Hearing, Good Vision, Resolve, Resistance (cold)]
    kits:
      - {weapons: [Mace, Arming Sword], armour: [Quilt, Curboilli], shields: [Buckler, Small Shield], gear: [Lantern, Whistle]}
      - {skill: Missiles, level: 2, weapons: Light Crossbow, gear: [10 bolts]}
      - {rank: seasoned, weapons: [Mace, Arming Sword], armour: Brigandine + Quilt, shields: Heater, gear: [Lantern, Manacles]}
      - {rank: veteran, weapons: [Longsword, Flanged mace], armour: Maille + Quilt, shields: Heater, gear: [Ring of keys, Manacles]}
  Healer:
    weight: 1
    stats: [int, per]
    skills: {Medicine: 7, Knowledge (herbs): 5, Craft (apothecary): 4, Social: 3, Melee: 1}
    traits: [Clever, Resistance (disease), Good Smell, Resolve, Skill Affinity (Medicine), Dis-associative]
    kits:
      - {weapons: Knife, gear: [Bandages and salve, Needle and gut]}
  Hedge-wizard:
    aliases: [Wizard]
    weight: 1
    stats: [ptn, int]
    least: {ptn: 9}
    skills: {Spellcraft (Dweomercraft): 8, Knowledge (herbs): 3, Knowledge (history): 3, Trickery: 3, Medicine: 2, Melee: 1}
    traits: [Talent, Clever, Small Frame, Dis-associative, Resolve, Nightvision, Resistance (poison)]
    kits:
      - {weapons: [Dagger, {name: Staff, traits: Medium}], gear: [Dog-eared spellbook, Chalk and candles]}
    spells: [Attack, Defend, Torch, Cloak, Repair, Scry, Shatter, Translocate, Invisibility, Paralyse, Celerity]
  Hunter:
    stats: [per, ag]
    skills: {Track: 6, Missiles: 5, Stealth: 4, Knowledge (wilderness): 3, Athletics: 2, Melee: 2}
    traits: [Wiry, Good Vision, Good Hearing, Keen Smell, Runner, Resistance (cold)]
    kits:
      - {weapons: [Knife, War Axe], armour: Quilt, gear: [Snare wire]}
      - {weapons: Short Bow, gear: [12 arrows]}
      - {rank: seasoned, stats: {str: 7}, weapons: Long Bow, gear: [12 arrows]}
  Knight:
    weight: 1
    stats: [str, tuf]
    least: {ag: 6}
    skills: {Melee: 8, Athletics: 4, Social: 4, Knowledge (heraldry): 4, Medicine: 1}
    traits: [Brute, Heavy Frame, Resolve, Indurate, Dashing, Skill Affinity (Melee)]
    kits:
      - {weapons: [Longsword, Flanged mace, Warhammer], armour: Maille + Quilt, shields: [Heater, Kite], gear: [Warhorse, Surcoat]}
      - {rank: veteran, weapons: [Longsword, Warhammer], armour: Plate + Quilt, shields: Kite, gear: [Warhorse, Surcoat]}
      - {rank: master, weapons: [Longsword, Warhammer], armour: Heavy Plate + Quilt, shields: Kite, gear: [Warhorse, Banner]}
  Mercenary:
    stats: [str, tuf]
    least: {ag: 6}
    skills: {Melee: 7, Athletics: 4, Missiles: 3, Medicine: 2, Social: 2, Trickery: 2}
    traits: [Brute, Wiry, Hardy, Indurate, Carrier, Resistance (disease)]
    kits:
      - {weapons: [Falchion, War Axe, Warhammer], armour: [Brigandine, Curboilli + Quilt], shields: [Buckler, Heater], gear: [Whetstone, Contract]}
      - {stats: {str: 12}, weapons: [Long axe, Pole axe, Bastard sword], armour: Brigandine + Quilt, gear: [Whetstone, Contract]}
      - {skill: Missiles, level: 3, weapons: Crossbow, gear: [12 bolts]}
      - {rank: veteran, weapons: [Bastard sword, Great sword, Pole axe], armour: Maille + Quilt, gear: [Whetstone, Contract]}
  Merchant:
    weight: 3
    stats: [int, lks]
    skills: {Social: 7, Knowledge (trade routes): 6, Knowledge (law): 3, Trickery: 3, Craft: 2, Melee: 1}
    traits: [Slick, Clever, Stout, Dashing, Bearer, Resolve, Skill Affinity (Social)]
    kits:
      - {weapons: Dagger, gear: [Scales and weights, Ledger, Heavy purse]}
  Noble:
    weight: 1
    stats: [lks, int]
    least: {ag: 6}
    skills: {Social: 7, Knowledge (heraldry): 4, Knowledge (law): 3, Melee: 3, Athletics: 2}
    traits: [Dashing, Good Looking, Slick, Svelte, Resolve, Weakness (cold)]
    kits:
      - {weapons: [Arming Sword, Dagger], gear: [Signet ring, Fine clothes]}
      - {skill: Melee, level: 3, weapons: [Arming Sword, Longsword], off-hand: Main Gauche, armour: Quilt, gear: [Signet ring, Fine clothes]}
  Priest:
    stats: [ptn, int]
    skills: {Spellcraft (Religious): 7, Knowledge (religion): 5, Social: 4, Medicine: 3, Melee: 1}
    traits: [Talent, Resolve, Stout, Clever, Resistance (disease), Food Efficiency (2/3)]
    kits:
      - {weapons: [Mace, {name: Staff, traits: Medium}], gear: [Holy symbol, Prayer book]}
    spells: [Tend Wounds, Defend, Torch, Dismiss, Repair, Scry Guard, Charm, Paralyse, Attack]
  Scholar:
    weight: 1
    stats: [int, per]
    skills: {Knowledge (history): 7, Knowledge (law): 4, Knowledge (religion): 4, Knowledge (heraldry): 3, Social: 2, Medicine: 2}
    traits: [Keen Mind, Clever, Asthma, Dis-associative, Small Frame, Weakness (cold)]
    kits: [Scholar]
  Thief:
    weight: 3
    stats: [ag, per]
    skills: {Stealth: 6, Trickery: 6, Craft (locksmith): 4, Athletics: 3, Melee: 2, Throwing: 2, Knowledge (criminal): 2}
    traits: [Grace, Svelte, Adroit, Good Hearing, Runner, Small Frame]
    kits:
      - {weapons: [Dagger, Stiletto, Truncheon], gear: [Lock picks, Dark hooded cloak]}
      - Knife-thrower
      - {rank: veteran, armour: Quilt, gear: [Silk rope]}
  Thug:
    stats: [str, tuf]
    worst: [lks]
    most: {str: 9, tuf: 9, int: 7}
    skills: {Melee: 5, Athletics: 5, Knowledge (criminal): 4, Stealth: 2, Social: 2, Trickery: 2}
    traits: [Brute, Fireplug, Heavy Frame, Indurate, Skill Deficiency (Social), Carrier]
    kits:
      - {weapons: [Truncheon, Mace], gear: [Bottle]}
      - {rank: seasoned, armour: Quilt}

  Wolf:
    <<: &beast
      beast: true
      weight: 0
      worst: [ptn, lks, int]
      most: {int: 5, ptn: 4}
    stats: [ag, per]
    least: {int: 5, tuf: 5, str: 5}
    skills: {Melee: 5, Track: 5, Athletics: 4, Stealth: 3}
    inborn: [Keen Smell, Runner]
    traits: [Nightvision, Good Hearing, Wiry]
    kits:
      - {weapons: {name: Bite, traits: [Small, Savage]}}
  Bear:
    <<: *beast
    stats: [str, tuf]
    least: {int: 5, ag: 5, per: 5}
    skills: {Melee: 5, Athletics: 3, Track: 3}
    inborn: [Mighty, Hardy, Talons, Leathery Skin, Keen Smell]
    traits: [Indurate, Resistance (cold)]
    kits: []
  Boar:
    <<: *beast
    stats: [tuf, str]
    least: {int: 5, ag: 6, per: 5}
    skills: {Melee: 5, Athletics: 4, Track: 2}
    inborn: [Stout, Indurate, Leathery Skin]
    traits: [Good Smell, Resolve]
    kits:
      - {weapons: {name: Tusks, traits: Medium}}
  Giant spider:
    <<: *beast
    aliases: [Spider]
    stats: [ag, per]
    least: {int: 5, tuf: 4, str: 5}
    skills: {Stealth: 5, Melee: 4, Athletics: 4, Craft (webs): 3}
    inborn: [Darkvision, Leathery Skin, Grace]
    traits: [Resistance (poison), Fast]
    kits:
      - {weapons: {name: Fangs, traits: [Small, Armour-piercing], poison: A taipan’s or giant spider’s bite}}
    first-names: [Ash, Black, Cellar, Dusk, Ghost, Grey, Long, Mire, Old, Pale, Red, Soot]
    last-names: [Creeper, Dangler, Legs, Lurker, Mother, Spinner, Weaver, Widow]
    looks: [Seven legs and a stump, Pale as a mushroom, Banded in red, Furred with dust, Glossy black, Trailing old silk, Eggs on its back]
    manners: [Drops from above, Keeps quite still, Taps the ground ahead, Bites and backs off, Shies from fire, Herds prey to its web]
