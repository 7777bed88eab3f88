# Our own: the game has no creatures. Statistics are in the order Str, Tuf, Ag, Per, Int, Lks, Ptn.
# Each rank says how many of it a new party of four can beat: see book/92-bestiary.md.
creatures:
  Giant rat:
    example: true
    rank: Pest
    about: As long as a forearm, and never alone. It backs away from fire.
    move: 10 yards
    stats: [3, 2, 8, 8, 2, 2, 2]
    skills: {Stealth: 3, Melee: 1}
    traits: [Nightvision]
    weapons: [{name: Bite, traits: Small, text: Counts as a dirty wound.}]
  Cave bat:
    example: true
    rank: Pest
    about: A dog-sized bat that goes for the lantern first.
    move: 2 yards, or 20 flying
    stats: [2, 2, 9, 10, 2, 3, 2]
    skills: {Athletics: 3, Stealth: 2, Melee: 1}
    traits: [Darkvision, Keen Hearing]
    weapons: [{name: Bite, traits: Small}]
  Adder:
    example: true
    rank: Pest
    about: It strikes whoever reaches into its crevice, and then tries to leave.
    move: 4 yards
    stats: [2, 2, 9, 7, 2, 5, 2]
    skills: {Stealth: 5, Melee: 1}
    weapons: [{name: Fangs, traits: [Small, Armour-piercing], poison: A cobra’s or black mamba’s bite}]
  Riding horse:
    example: true
    aliases: [Horse]
    about: Willing on a road, and unwilling in a fight. It bolts from fire and blood.
    move: 30 yards
    stats: [11, 8, 6, 8, 2, 7, 2]
    skills: {Athletics: 4}
    traits: [Good Hearing]
    weapons: [{name: Hooves, traits: Medium}]
  Pack mule:
    example: true
    aliases: [Mule]
    about: It carries what two people could, and goes nowhere that it thinks unwise.
    move: 15 yards
    stats: [10, 10, 6, 8, 3, 4, 2]
    skills: {Athletics: 2, Mountaineering: 2}
    traits: [Resolve]
    weapons: [{name: Kick, traits: Medium}]
  Hireling:
    example: true
    aliases: [Torchbearer, Porter]
    about: Paid to carry the lamp and the sacks, and very clear that this is all.
    move: 10 yards
    stats: [8, 7, 7, 7, 7, 7, 6]
    skills: {Athletics: 2, Craft (cook): 2, Medicine: 1}
    weapons: [Truncheon]
    gear: [Lantern, Two sacks]
  Goblin:
    example: true
    rank: Pest
    about: Brave in a crowd, and quick to bargain without one.
    move: 10 yards
    stats: [5, 4, 8, 8, 6, 3, 5]
    skills: {Stealth: 4, Trickery: 3, Melee: 2, Throwing: 2}
    traits: [Darkvision]
    weapons: [{name: Notched blade, traits: Small}, {name: Stones, traits: Small, skill: Throwing, range: 15 yards}]
  Hunting dog:
    example: true
    aliases: [Dog, Hound]
    rank: Pest
    about: It holds its quarry at bay, and barks until someone comes.
    move: 20 yards
    stats: [5, 4, 8, 10, 3, 7, 2]
    skills: {Track: 5, Athletics: 3, Melee: 2}
    traits: [Keen Smell]
    weapons: [{name: Bite, traits: Small}]
  Skeleton:
    example: true
    rank: Minor threat
    about: It still keeps the last order that it was given.
    move: 10 yards
    stats: [6, 3, 7, 5, 2, 2, 2]
    skills: {Melee: 3}
    traits: [Darkvision, {name: Bare bones, ignores-wounds: 3, text: "Needs no air, and ignores poison and fear."}]
    weapons: [{name: Rusty sword, traits: Medium}]
    shield: Buckler
  Walking corpse:
    example: true
    aliases: [Zombie]
    rank: Minor threat
    about: Slow and silent. A shut door puzzles it for hours.
    move: 5 yards
    stats: [9, 6, 3, 4, 2, 2, 2]
    skills: {Melee: 3}
    traits: [{name: Dead flesh, ignores-wounds: 6, text: "Needs no air, and ignores poison and fear."}]
    weapons: [{name: Clutching hands, traits: Small, text: It tries for a hold when it can.}]
  Grey wolf:
    example: true
    aliases: [Wolf]
    rank: Minor threat
    about: The pack circles until someone falls behind.
    move: 20 yards
    stats: [7, 6, 9, 10, 3, 7, 2]
    skills: {Track: 5, Athletics: 4, Stealth: 3, Melee: 3}
    traits: [Keen Smell]
    weapons: [{name: Bite, traits: [Small, Savage]}]
  Orc raider:
    example: true
    aliases: [Orc]
    rank: Even match
    about: It came for cattle and iron, and will take a toll instead.
    move: 10 yards
    stats: [9, 8, 6, 6, 6, 4, 5]
    skills: {Athletics: 3, Melee: 4, Throwing: 2}
    traits: [Nightvision]
    weapons: [War Axe, {name: Javelin, traits: Medium, skill: Throwing, range: 25 yards}]
    armour: [Quilt & Linen]
  Ghoul:
    example: true
    rank: Even match
    about: It robs graves for the contents, and is patient with the living.
    move: 12 yards
    stats: [8, 6, 9, 9, 5, 2, 6]
    skills: {Stealth: 5, Track: 3, Melee: 5}
    traits: [Darkvision]
    weapons: [{name: Black nails, traits: [Small, Savage], text: Counts as a foul wound.}]
  Harpy:
    example: true
    rank: Minor threat
    about: It mimics a voice that you know, from the far side of a drop.
    move: 4 yards, or 25 flying
    stats: [6, 5, 10, 9, 6, 4, 8]
    skills: {Trickery: 5, Athletics: 4, Melee: 2}
    traits: [Keen Vision]
    weapons: [{name: Talons, traits: [Small, Savage]}]
  Wild boar:
    example: true
    rank: Even match
    about: It charges out of the brush, and does not notice that it is dying.
    move: 15 yards
    stats: [9, 8, 6, 6, 2, 3, 2]
    skills: {Athletics: 3, Melee: 4}
    traits: [Indurate, Leathery Skin]
    weapons: [{name: Tusks, traits: Medium}]
  Web lurker:
    example: true
    rank: Minor threat
    about: A spider as wide as a cartwheel, which waits above the path.
    move: 12 yards, on any surface
    stats: [6, 5, 10, 9, 2, 2, 3]
    skills: {Stealth: 6, Athletics: 4, Melee: 2}
    traits: [Darkvision, Leathery Skin, {name: Web, text: Whoever touches it is stuck until they pass a Strength test at TN 9.}]
    weapons: [{name: Fangs, traits: [Small, Armour-piercing], poison: A taipan’s or giant spider’s bite}]
  Crocodile:
    example: true
    rank: Even match
    about: That log was further from the bank a moment ago.
    move: 6 yards, or 15 swimming
    stats: [11, 9, 5, 7, 2, 3, 2]
    skills: {Stealth: 5, Melee: 2}
    traits: [{name: Scales, armour: 2}]
    weapons: [{name: Jaws, traits: [Medium, Savage], text: "After a hit it may keep hold, and drag its prey under."}]
  Cave bear:
    example: true
    rank: Dangerous
    about: It wants you out of its cave, and will not follow far.
    move: 15 yards
    stats: [12, 10, 6, 7, 3, 5, 2]
    skills: {Athletics: 3, Track: 3, Melee: 3}
    traits: [Keen Smell, Leathery Skin]
    weapons: [{name: Claws, traits: [Medium, Savage]}]
  Barrow wight:
    example: true
    aliases: [Wight]
    rank: Dangerous
    about: A dead chieftain who has counted every coin in the mound.
    move: 10 yards
    stats: [9, 7, 7, 8, 8, 2, 10]
    skills: {Knowledge (history): 5, Melee: 6, Stealth: 3}
    traits: [Darkvision, {name: Dead flesh, ignores-wounds: 3, text: "Needs no air, and ignores poison and fear. It will not face daylight."}]
    weapons: [{name: Bronze sword, traits: Medium}]
    armour: [Lamellar]
  Werewolf:
    example: true
    rank: Dangerous
    about: By day, someone whom the party has already met.
    move: 20 yards
    stats: [10, 9, 10, 10, 5, 3, 7]
    skills: {Track: 6, Athletics: 5, Stealth: 4, Melee: 4}
    traits: [Keen Smell, Nightvision, {name: Cursed hide, armour: 2, text: Silver ignores its armour.}]
    weapons: [{name: Teeth and claws, traits: [Medium, Savage]}]
  Ogre:
    example: true
    rank: Deadly
    about: Always hungry, and open to any offer that it can understand.
    move: 12 yards
    stats: [14, 12, 5, 5, 3, 3, 4]
    skills: {Melee: 3, Throwing: 2}
    traits: [Leathery Skin]
    weapons: [{name: Gatepost, traits: Massive}, {name: Rocks, traits: Large, skill: Throwing, range: 20 yards}]
  Griffin:
    example: true
    aliases: [Griffon, Gryphon]
    rank: Deadly
    about: It has come for the horses, and takes the riders personally.
    move: 15 yards, or 40 flying
    stats: [12, 11, 11, 11, 4, 10, 6]
    skills: {Athletics: 5, Melee: 4}
    traits: [Keen Vision, Leathery Skin]
    weapons: [{name: Beak and talons, traits: [Large, Savage]}]
  Troll:
    example: true
    rank: Deadly
    about: It has held the same bridge for three hundred years.
    move: 12 yards
    stats: [13, 12, 6, 6, 4, 2, 7]
    skills: {Melee: 3, Track: 3}
    traits: [Darkvision, Indurate, {name: Stony hide, armour: 2}, {name: Knitting flesh, text: "Heals 1 damage each round, unless fire dealt it."}]
    weapons: [{name: Claws, traits: [Medium, Savage]}]
  Hill giant:
    example: true
    aliases: [Giant]
    rank: Overwhelming
    about: A shepherd five yards tall, who thinks of people as foxes.
    move: 20 yards
    stats: [17, 16, 5, 6, 5, 5, 5]
    skills: {Throwing: 5, Melee: 3}
    traits: [{name: Sheepskins, armour: 2}]
    weapons: [{name: Uprooted pine, traits: [Large, Massive]}, {name: Boulders, traits: [Large, Massive], skill: Throwing, range: 75 yards}]
  Dragon:
    example: true
    rank: Overwhelming
    about: Old, vain and well informed. It would rather be flattered than fought.
    move: 15 yards, or 50 flying
    stats: [18, 18, 8, 12, 11, 11, 12]
    skills: {Knowledge (history): 7, Social: 6, Missiles: 6, Melee: 5, Athletics: 4}
    traits: [Darkvision, Keen Smell, {name: Scales, armour: 5}]
    weapons:
      - {name: Jaws, traits: [Large, Massive, Crippling]}
      - {name: Fiery breath, traits: [Massive, Penetrating], range: 20 yards, text: "Every third round, against all within 3 yards of its mark."}
