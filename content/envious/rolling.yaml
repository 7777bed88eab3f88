# Our own, for rolled characters: the game has no callings, starting equipment or names.
rolling:
  extra-spells: 1         # a caster knows up to this many more spells than their Magic
  extra-modifications: 0  # and likewise for Technology
  specialties:
    [Baking, Beekeeping, Card tricks, Flower arranging, Gossip, Haggling, Juggling, Kite flying, Knitting, Knots,
     Map reading, Mushrooms, Pickling, Riddles, Rowing, Stargazing, Tea brewing, Whistling, Whittling, Yodelling]
  trinkets:
    [Jar of buttons, Odd sock, Postcard from home, Rubber duck, Bag of marbles, Lucky spoon, Overdue library book,
     Half a sandwich, Snow globe, Stopped watch, Harmonica, Potted cactus, Folding umbrella, Tin of mints]
  first-names:
    [Abel, Agnes, Alba, Ansel, Basil, Bea, Bruno, Calla, Cass, Clem, Cosmo, Dara, Dot, Edie, Elio, Enid, Ezra, Felix,
     Fern, Flora, Gus, Hattie, Hugo, Ida, Imre, Ines, Iris, Jonah, Juno, Kit, Lark, Lena, Lev, Lotte, Mabel, Milo,
     Mina, Nell, Nico, Noor, Olive, Omar, Opal, Otto, Paz, Pearl, Pim, Quincy, Remy, Rosa, Rufus, Sana, Silas, Suki,
     Tess, Theo, Tilly, Una, Vera, Vik, Wilf, Wren, Yusuf, Zelda]
  last-names:
    [Abara, Applegate, Bellweather, Birdsall, Bobbin, Candlewick, Cobb, Crumb, Dimmock, Doyle, Drizzle, Eddowes, Fable,
     Figgis, Finch, Gannet, Gimlet, Goodbody, Halloran, Hatch, Inkpen, Jessop, Juniper, Kato, Kipps, Lamplight,
     Ledger, Lindqvist, Mallow, Marchetti, Mudge, Nightingale, Novak, Okoro, Pell, Pennywhistle, Plum, Quince, Rao,
     Ribble, Saltmarsh, Sprocket, Tansy, Thimble, Tuck, Umber, Varga, Wick, Yun, Zimmer]

# What each favours comes first in its lists. Points left over go anywhere.
archetypes:
  Weather Witch:
    attributes: [Wits, Intelligence, Vitality]
    skills: [Magic, Nature, Insight, Survival, Medicine]
    statuses: [Air, Water, Electric, Cold]
    specialties: [Forecasting, Herb lore]
    inventory: [Oilskin cloak, Weather glass, Flask of tea, Walking stick]
  Stage Conjurer:
    attributes: [Charisma, Dexterity, Wits]
    skills: [Magic, Performance, Bluff, Persuasion, Acrobatics]
    statuses: [Summon, Persuasion, Fire, Joy]
    specialties: [Sleight of hand, Patter]
    inventory: [Top hat, Marked cards, Silk scarves, Hand mirror]
  Tinker:
    attributes: [Intelligence, Dexterity, Wits]
    skills: [Technology, Investigation, Ride, Diplomacy, Athletics]
    statuses: [Electric, Force, Acid, Fire]
    specialties: [Clockwork, Scavenging]
    inventory: [Tool roll, Goggles, Coil of wire, Oil can, Box of springs]
  Burglar:
    attributes: [Dexterity, Wits, Intelligence]
    skills: [Stealth, Acrobatics, Athletics, Bluff, Investigation, Technology]
    statuses: [Air, Acid, Summon, Piercing]
    specialties: [Lockpicking, Sneak]
    inventory: [Lockpicks, Rope and hook, Soft shoes, Empty sack, Knife]
  Bruiser:
    attributes: [Strength, Vitality, Dexterity]
    skills: [Brawl, Athletics, Intimidate, Survival, Ride]
    statuses: [Force, Earth, Frightened, Slashing]
    specialties: [Wrestling, Breaking doors]
    inventory: [Cudgel, Padded coat, Bandages, Packed lunch]
  Medic:
    attributes: [Intelligence, Wits, Charisma]
    skills: [Medicine, Insight, Nature, Technology, Diplomacy]
    statuses: [Calm, Water, Poison, Cold]
    specialties: [Stitching, Bedside manner]
    inventory: [Doctor’s bag, Bandages, Smelling salts, Notebook]
  Envoy:
    attributes: [Charisma, Wits, Intelligence]
    skills: [Diplomacy, Persuasion, Insight, Bluff, Religion, Magic]
    statuses: [Persuasion, Joy, Calm, Psychic]
    specialties: [Etiquette, Small print]
    inventory: [Sealed letter, Best coat, Pen and ink, Box of sweets]
  Scout:
    attributes: [Vitality, Dexterity, Wits]
    skills: [Survival, Nature, Athletics, Stealth, Ride]
    statuses: [Earth, Piercing, Water, Air]
    specialties: [Tracking, Archery]
    inventory: [Bow and arrows, Bedroll, Tinderbox, Compass, Knife]
