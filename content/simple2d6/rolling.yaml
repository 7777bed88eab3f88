# Our own, for rolled characters: the game has no starting equipment, spell list or names.
rolling:
  extra-spells: 1     # a caster knows this many more spells than their Spellcraft level
  fair-chance: 40     # per cent; spells that they can cast this often are chosen first
  literate-at: 7      # Intellect
  second-language-at: 9
  melees: 2000        # fought to judge an encounter
  most-rounds: 60     # after which one is left undecided
  volleys: [20, 10]   # the yards between the sides in each round before they close
  pastimes: 1         # skills that an NPC has besides the archetype's, and more if levels are left
  least: {str: 4, tuf: 5, ag: 5, per: 5, int: 6, lks: 3}  # an NPC's statistics are rolled until they reach these
  trinkets:
    [Bone dice, A letter never opened, A key to an unknown door, Half a silver coin, A pressed flower, A tin whistle,
     A map with one corner burnt, A borrowed ring, A jar of honey, A wolf’s tooth, A lock of grey hair, A pawn ticket,
     A cracked hand mirror, A child’s wooden horse, A flask of plum brandy, A saint’s medal]
# For each of their skills, best first, a character takes the most demanding kit that they qualify for; kits with no
# skill come last. From it they get all of its gear, and one weapon, one armour and one shield if they still lack them.
kits:
  Brawler: {skill: Melee, level: 1, weapons: [Truncheon, Dagger, Mace], armour: [Quilt & Linen]}
  Soldier:
    skill: Melee
    level: 2
    weapons: [Arming Sword, Mace, War Axe]
    armour: [Quilt & Linen, Curboilli, Brigandine]
    shields: [Buckler, Small Shield]
    gear: [Whetstone]
  Duellist:
    skill: Melee
    level: 3
    stats: {ag: 9}
    weapons: [Longsword, Falchion, Arming Sword]
    off-hand: Main Gauche
    armour: [Curboilli, Brigandine]
    gear: [Whetstone]
  Man-at-arms:
    skill: Melee
    level: 3
    stats: {str: 7}
    weapons: [Longsword, Warhammer, Flanged mace, Falchion]
    armour: [Brigandine + Quilt & Linen, Lamellar + Quilt & Linen, Maille + Quilt & Linen]
    shields: [Heater, Full/Kite Shield]
    gear: [Whetstone, Oil and rags]
  Champion:
    skill: Melee
    level: 3
    stats: {str: 10}
    weapons: [Bastard sword, Long axe, Pole axe, Great sword]
    armour: [Maille + Quilt & Linen, Plate + Quilt & Linen]
    gear: [Whetstone, Oil and rags]
  Hunter: {skill: Missiles, level: 1, weapons: [Short Bow], gear: [20 arrows]}
  Crossbowman: {skill: Missiles, level: 2, weapons: [Light Crossbow, Crossbow], armour: [Quilt & Linen], gear: [20 bolts]}
  Archer: {skill: Missiles, level: 2, weapons: [Short Bow, Composite Short Bow], armour: [Quilt & Linen], gear: [20 arrows]}
  Longbowman:
    skill: Missiles
    level: 3
    stats: {str: 8}
    weapons: [Long Bow, Composite Long Bow]
    armour: [Quilt & Linen, Curboilli]
    gear: [24 arrows, Spare bowstring]
  Arbalester:
    skill: Missiles
    level: 3
    stats: {str: 8}
    weapons: [Heavy Crossbow, Light Arbalest]
    armour: [Brigandine]
    gear: [20 bolts, Windlass]
  Knife-thrower:
    skill: Throwing
    level: 2
    weapons: [{name: Throwing knife, base: Knife, skill: Throwing, range: 10 yards}]
    gear: [Belt of six knives]
  Skirmisher:
    skill: Throwing
    level: 2
    stats: {str: 8}
    weapons: [{name: Javelin, traits: [Medium], skill: Throwing, range: 25 yards}]
    gear: [Case of three javelins]
  Climber: {skill: Mountaineering, level: 2, gear: [Rope and pitons]}
  Healer: {skill: Medicine, level: 2, gear: [Bandages and salve]}
  Artisan: {skill: Craft, level: 2, gear: [Tools of the trade]}
  Scholar: {skill: Knowledge, level: 3, gear: ["Notebook, pen and ink"]}
  Courtier: {skill: Social, level: 3, gear: [One set of fine clothes]}
  Prowler: {skill: Stealth, level: 3, armour: [Quilt & Linen], gear: [Dark hooded cloak]}
  Tracker: {skill: Track, level: 2, gear: [Snare wire]}
  Trickster: {skill: Trickery, level: 2, gear: [Marked cards]}
  Caster: {skill: Spellcraft, level: 1, gear: [Chalk and candles]}
  Traveller: {weapons: [Knife, Dagger], gear: [Bedroll, Tinderbox, Waterskin]}
  # For a traveller whose hands are too large for a knife.
  Strongarm: {weapons: [{name: Staff, traits: [Medium]}]}
