# A new archer.
system: simple2d6
name: Corin Redfern
concept:
  who: A poacher, pardoned once
  want: A wood that belongs to no one
  how: By walking until the fences stop
  appearance: Lean, sunburnt, with a jay’s feather in his cap
stats: {str: 8, tuf: 7, ag: 10, per: 9, int: 7, lks: 6, ptn: 5}
traits: [Keen Vision, Wiry]
skills: {Missiles: 4, Track: 3, Stealth: 3, Melee: 3, Athletics: 3, Knowledge (wilderness): 3, Craft (bowyer): 2, Medicine: 1}
languages: [Common, Hill Speech (basic)]
weapons: [Long Bow, War Axe]
armour: Curboilli
gear: [24 arrows, Spare bowstring, Snare wire, His pardon, Smoked hare]
gm-notes: The pardon is forged, and he does not know it.
companions:
  - {name: Burr, base: hunting dog, notes: Was a poacher too.}
