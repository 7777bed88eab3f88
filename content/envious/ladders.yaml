casting:
  skill: Magic
  least: 1       # in the skill and in the Status
  objects: 5     # Effect, when no being is affected
  unwilling: 6   # Effect, before the targets' resisting scores come off
  miracle-at: 6  # Repeat

modifying: {skill: Technology, least: 1}

repeat: {most: 6}

# An amount takes the first step that it does not pass. Past the last, it loses a point for every so much more.
ladders:
  distance: {steps: {0: 6, 1: 5, 5: 4}, every: 5, loses: 1}          # metres; 0 is self or touch
  willing: {steps: {0: 6, 1: 5}, every: 1, loses: 1}                 # people besides the caster
  time: {steps: {1: 6, 10: 5, 30: 4, 60: 3}, every: 30, loses: 1}    # seconds
  people: {steps: {1: 2}, every: 1, loses: 1}                        # needed to carry an item past the named sizes
  items: {steps: {0: 6, 1: 5}, every: 1, loses: 1}                   # besides the modified one
  beings: {steps: {1: 4}, every: 1, loses: 1}
  uses: {steps: {1: 6, 3: 5, 5: 4, 7: 3}, every: 1, loses: 1}

sizes:
  palm: {score: 6, aliases: [palm-sized, small]}
  hand-held: {score: 5, aliases: [one hand, one-handed, 1 hand, hand]}
  two hands: {score: 4, aliases: [two-handed, 2 hands, 2-handed]}
  chest: {score: 3, aliases: [chest-sized]}
  full body: {score: 2, aliases: [body, whole body]}
