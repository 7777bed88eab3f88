magic:
  stat: ptn
  least-level: 1
  drain-per-wound: 3
  rest-recovery: 1
  meal-recovery: 2
  meals-a-day: 3
  boost: 2
  ranges: [self, touch, 10 yards, 50 yards, 100 yards, 500 yards, 1 mile, 1 league, 10 miles, 10 leagues, 100 miles, 100 leagues, planetary]
  durations: [instantaneous, 1 round, 1 minute, 10 minutes, 30 minutes, 1 hour, 4 hours, 12 hours, 1 day, 1 week, 1 month, 1 season, 1 year, 5 years, permanent]

# How the caster knows of the target: what it adds to the difficulty.
separations: {in sight: 0, sensed by magic: 3, told of by a witness: 9, only rumoured: 27}

magic-types:
  Religious: {about: "Granted by a god, for a prayer and for keeping that god’s code."}
  Aspected: {aliases: [Elemental], about: "Drawn from one element or theme and confined to it, with no code to keep."}

# Each number is added to the TN.
schools:
  Dweomercraft:
    silent: 3
    still: 2
    improvised: 3
    categories: {Control: 5, Necromancy: 5, Curses: 4, Spirit Magic: 3}
    about: Book magic of set words and gestures. It often has an aspect as well.
  Religious Magic:
    aliases: [Religious]
    least-modifier: 1
    about: Lasts as long as the god’s favour; offending the god costs Potency.
  Druidism:
    aliases: [Druid]
    least-modifier: 1
    silent: 2
    still: 4
    improvised: 4
    categories: {Necromancy: 5, Fire: 2, Enchantment: 5, Toxic: 5}
    about: "Offerings to the spirits of the wood, whose god expects it to be cared for."

# A spell may also have a category that is not listed here.
categories:
  Control: {about: Bends another’s will.}
  Necromancy: {about: Deals with the dead.}
  Curses: {aliases: [Curse], about: Lies in wait until its condition is met.}
  Spirit Magic: {aliases: [Spirit], about: Deals with ancestors and the spirits of nature.}
  Healing: {about: Mends the sick and the hurt.}
  Fire: {about: Burns.}
  Enchantment: {about: Lays magic on a thing or a being.}
  Toxic: {about: Poisons.}

spells:
  Protection from Rain and Dirt:
    {difficulty: 5, range: touch, duration: 1 hour, text: "Keeps the target dry and clean in everyday weather. A tumble or a crawl in the mud ends it."}
  Torch:
    {difficulty: 5, range: touch, duration: 1 hour, text: "An object or a limb shines as bright as a torch, in any colour. On yourself or your own things, you can dim it at will."}
  Tend Wounds:
    {difficulty: 7, range: touch, duration: instantaneous, fixed-duration: true, categories: [Healing], text: "Cleans a creature’s hurts and heals 1 wound for good. The GM may allow more for a great success or extra power."}
  Charm:
    {difficulty: 9, range: touch, duration: 1 favour, fixed-duration: true, categories: [Control], text: "The target does you one favour, as they would for a dear friend."}
  Cloak:
    {difficulty: 9, range: touch, duration: 10 minutes, text: "Conjures a cloak that helps its wearer’s Stealth (the GM sets the bonus), then melts away."}
  Defend:
    {difficulty: 9, range: 10 yards, duration: instantaneous, text: "Turns one attack aside with the force of your aspect, or your god’s."}
  Repair:
    {difficulty: 9, range: touch, duration: permanent, fixed-duration: true, text: "Makes a broken thing whole, as far as its pieces are there. Keeping an enchantment may take more power, a catalyst or a rite."}
  Scry:
    {difficulty: 9, range: 1 league, duration: 10 minutes, text: "You watch a distant place, and may add other senses. Perception and passive skills work there."}
  Spell-link:
    {difficulty: 9, range: touch, duration: 1 day, text: "Joins two targets, most easily while they touch. Spells then pass along the link at no cost for range."}
  Attack:
    difficulty: 11
    range: line of sight
    fixed-range: true
    duration: instantaneous
    strikes: true
    text: A bolt of raw force.
  Celerity:
    {difficulty: 11, range: 10 yards, duration: 1 round, text: "Raises the target’s Agility (the GM sets how far). Afterwards they are worn out and famished until they eat or sleep."}
  Dismiss:
    {difficulty: 11, range: 10 yards, duration: instantaneous, text: Sends a conjured creature back where it came from.}
  Scry Guard:
    {difficulty: 11, range: 1 mile, duration: 1 hour, text: Blurs an area to anyone who scries it.}
  Shatter:
    {difficulty: 11, range: 100 yards, duration: instantaneous, text: Breaks one object or weapon to pieces. An enchanted one is far harder (the GM sets how much).}
  Translocate:
    {difficulty: 11, range: 10 yards, duration: instantaneous, text: "Shifts a thing or a creature elsewhere at once; creatures arrive dazed and in pain. Distance and gentleness cost more, and a Spell-link less."}
  Invisibility:
    {difficulty: 13, range: touch, duration: 1 minute, text: "Hides the target from most kinds of sight: +11 Stealth. Footprints and noise can still give them away."}
  Paralyse:
    {difficulty: 13, range: 10 yards, duration: 1 minute, text: The target cannot move a muscle. Afterwards they are worn out and famished until they eat or sleep.}
  Summon:
    {difficulty: 13, range: 10 yards, duration: 1 minute, categories: [Control], text: "A creature or person must hurry to a spot you choose, by any safe way. A thinking one is far harder (the GM sets how much)."}
  Conjuration:
    {difficulty: 15, range: 10 yards, duration: 1 minute, text: "Pulls a being from another realm to a spot you mark. Expect it to be frightened and angry: you must calm or master it."}
