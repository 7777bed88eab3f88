# A small game of your own. It prints as it is, so change one thing at a time:
#   dicepress validate FILE                   checks it
#   dicepress roll --system FILE -o hero.pdf  rolls a character and prints the sheet
#   dicepress preview sheet --blank --system FILE   redraws the sheet each time you save
kind: game
title: My Game
colour: "#6b3a1f"

# What a character has. These are the keys of a character's file.
fields:
  trade: {type: choice, from: trades}
  level: {type: number, least: 1, most: 10, default: 1}
  goal: {type: text, roll: [To pay off a debt, To find a lost friend, To see the sea]}
  stats: {type: scores, names: [Body, Hands, Mind, Heart], least: 3, most: 18, roll: 3d6}
  weapons: {type: list, from: weapons, roll: 1}
  knacks: {type: list, from: knacks, roll: 2, cards: true}
  gear: {type: list, from: gear, roll: 3, open: true}   # "open" allows things that are not listed below
  harm: {type: track, boxes: grit}

# What is worked out. Between { and }, a formula with a comma needs 'single quotes'.
values:
  bonus: {each: stats, is: floor((it - 10) / 2), signed: true}
  attack: {each: weapons, is: 'bonus[it.stat] + ceil(level / 2)', signed: true}
  guard: 10 + bonus.hands
  grit: max(1, trade.grit + bonus.body) + 2 * level
  load: sum(weapons.weight) + sum(gear.weight)

# A character who fails one of these tests gets a warning.
limits:
  - {test: load <= stats.body, warn: Carries more than their Body allows.}

# Each roll gets a table of its chances on the GM's screen.
rolls:
  Test: {dice: d20, succeed: at-least, targets: {Easy: 8, Hard: 12, Heroic: 17}}

# The kinds of thing that your game lists, each with its columns and their defaults. The entries follow.
catalogues:
  trades: {grit: 6}
  weapons: {damage: d6, stat: Body, weight: 1}
  knacks: {}
  gear: {weight: 1}

trades:
  Smith: {grit: 8, adds: {stats.body: 1}}
  Poacher: {adds: {guard: 1}}
  Scribe: {grit: 4, text: Reads every script of the valley.}
weapons:
  Hammer: {damage: d8, weight: 2}
  Knife: {damage: d4, stat: Hands}
  Bow: {stat: Hands}
knacks:
  Light Sleeper: {text: You are never surprised in camp.}
  Haggler: {text: You pay a tenth less for everything.}
  Second Wind: {text: "Once a day, rub out three boxes of harm."}
gear:
  Rope: {weight: 2}
  Lamp: {}
  Blanket: {}
  Bread and cheese: {}
  Chalk: {weight: 0}

tables:
  On the road:
    roll: d6
    rows: {1-3: Nobody, 4-5: A pedlar, 6: Robbers}

# Kinds of NPC, for "dicepress npcs 3:robber --system FILE". What an archetype leaves out is rolled.
archetypes:
  Robber: {trade: Poacher, weapons: [Knife], knacks: none}
  Wolf:
    trade: none
    goal: none
    stats: {body: 12, hands: 14, mind: 3, heart: 2d4 + 4}
    weapons: [{name: Bite, damage: d8, weight: 0}]
    knacks: none
    gear: none
