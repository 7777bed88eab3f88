# Our own, for rolled characters: the game has no callings, starting equipment or names.
rolling:
  extra-spells: 1         # a caster knows up to this many more spells than their Magic
  extra-modifications: 0  # and likewise for Technology
  health: 10†             # for an NPC whose archetype gives none
  defence: 6†
  movement: 15 m†
  specialties:
    [Baking, Beekeeping, Card tricks, Flower arranging, Gossip, Haggling, Juggling, Kite flying, Knitting, Knots,
     Map reading, Mushrooms, Pickling, Riddles, Rowing, Stargazing, Tea brewing, Whistling, Whittling, Yodelling]
  trinkets:
    [Jar of buttons, Odd sock, Postcard from home, Rubber duck, Bag of marbles, Lucky spoon, Overdue library book,
     Half a sandwich, Snow globe, Stopped watch, Harmonica, Potted cactus, Folding umbrella, Tin of mints]
