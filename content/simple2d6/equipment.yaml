# staging changes damage before armour; net-damage is added only if some damage gets through.
weapon-traits:
  Small: {staging: -1, about: A short blade or a light club.}
  Medium: {about: An ordinary one-handed weapon.}
  Large: {piercing: 1, net-damage: 1, about: Long or heavy enough to trouble armour and wearer both.}
  Armour-piercing: {aliases: [AP], piercing: 1, about: A narrow point.}
  Defensive: {armour: 1, about: Made for parrying.}
  Massive: {staging: 1, about: The biggest weapons. It does not include Large.}
  Savage: {net-damage: 1, about: Leaves an ugly wound.}
  Crippling: {net-damage: 2, about: Cuts to the bone.}
  Penetrating: {piercing: 2, about: Punches through most armour.}
  Over-penetrating: {piercing: 3, passes-through: 7, about: May not stop at its first target.}

weapons:
  Dagger: {traits: [Small]}
  Main Gauche: {traits: [Small, Defensive]}
  Arming Sword: {traits: [Medium]}
  Longsword: {traits: [Medium, Savage]}
  Mace: {traits: [Medium]}
  War Axe: {traits: [Medium]}
  Warhammer: {traits: [Medium, Armour-piercing]}
  Flanged mace: {traits: [Medium, Savage]}
  Stiletto: {traits: [Small, Armour-piercing]}
  Falchion: {traits: [Medium, Crippling]}

  Short Bow: {traits: [Medium], range: 60 yards, self-bow: true}
  Long Bow: {traits: [Large], range: 150 yards, self-bow: true}
  Composite Short Bow: {traits: [Medium], range: 66 yards, self-bow: true}
  Composite Long Bow: {traits: [Large], range: 165 yards, self-bow: true}
  Light Crossbow: {traits: [Armour-piercing], range: 50 yards}
  Crossbow: {traits: [Penetrating], range: 60 yards}
  Heavy Crossbow: {traits: [Large, Penetrating], range: 70 yards}
  Light Arbalest: {traits: [Large, Penetrating, Savage], range: 80 yards}
  Arbalest: {traits: [Large, Over-penetrating, Savage], range: 100 yards}
  Heavy Arbalest: {traits: [Large, Over-penetrating, Crippling], range: 120 yards}

  # The game names these only to illustrate a weapon trait.
  Knife: {extra: true, traits: [Small]}
  Truncheon: {extra: true, traits: [Small]}
  Bastard sword: {extra: true, traits: [Large]}
  Long axe: {extra: true, traits: [Large]}
  Pole axe: {extra: true, traits: [Massive]}
  Great sword: {extra: true, traits: [Massive]}
  Bodkin arrow: {extra: true, traits: [Armour-piercing], skill: Missiles, text: Flies as far as the bow that shoots it.}

armour:
  Quilt & Linen:
    aliases: [Quilt, Linen]
    value: 1
    stealth-penalty: 0
    underlayer: true
    about: A thickly padded coat, worn alone or beneath other armour.
  Curboilli: {aliases: [Cuir bouilli, Rigid leather], value: 2, stealth-penalty: 1, about: Hardened leather.}
  Lamellar: {value: 2, stealth-penalty: 2, about: Small plates laced onto hide.}
  Brigandine: {value: 2, stealth-penalty: 1, about: A cloth coat with steel inside it.}
  Maille: {aliases: [Chain mail, Mail, Chain maille], value: 3, stealth-penalty: 3, about: A shirt of linked rings.}
  Plate: {value: 4, stealth-penalty: 3, about: "Steel plates, with rings where the body bends."}
  Double Maille: {aliases: [Double mail, Double chain mail], value: 4, stealth-penalty: 4, about: Maille with every link doubled.}
  Heavy Plate: {value: 5, stealth-penalty: 4, about: Jointed steel from head to foot.}

shields:
  Buckler: {value: 1, melee: 0}
  Small Shield: {aliases: [Small], value: 1, melee: 1}
  Heater: {aliases: [Heater Shield], value: 2, melee: 1}
  Full/Kite Shield: {aliases: [Full/Kite, Full, Kite, Full Shield, Kite Shield], value: 2, melee: 2}
  Wall Shield: {aliases: [Wall], value: 3, melee: 2}
  Pavis: {aliases: [Pavise], value: 7, melee: 0, missiles-only: true, text: Carrying it takes both hands.}
