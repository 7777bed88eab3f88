# The game has no example modifications, so these are all our own.
modifications:
  Ember Edge:
    {example: true, status: Fire, size: hand-held, beings: 1, uses: 1, text: The next cut from this blade deals Fire damage.}
  Smoke Pebble:
    {example: true, status: Air, size: palm, uses: 1, text: "Thrown down, it puffs out smoke enough to Hide in."}
  Lullaby Balm:
    {example: true, status: Calm, size: palm, beings: 1, uses: 3, text: "Rubbed on the brow, it quiets a patient whom you Stabilise."}
  Hungry Key:
    {example: true, status: Acid, size: palm, items: 1, uses: 3, text: "It fits no lock, but eats the insides of any that it is left in."}
  Homing Hat:
    {example: true, status: Summon, size: hand-held, uses: 5, text: "Whistle, and it is back on your head."}
  Thunder Maul:
    {example: true, status: Force, size: two hands, beings: 2, uses: 3, text: One swing bowls over two foes who stand together.}
  Eel-skin Vest:
    {example: true, status: Electric, size: chest, beings: 1, uses: 5, text: Whoever grabs the wearer gets a jolt.}
  Duck’s-back Oil:
    {example: true, status: Water, size: full body, beings: 1, uses: 1, text: One coat keeps you dry through a storm or a swim.}
  Merry Table:
    {example: true, status: Joy, size: 2 people, beings: 4, uses: 7, text: Four who eat here rise from the meal in high spirits.}
