# Assignment: characters who carry items, trade them and fight duels.
#
# Your program reads one story on each line, as a JSON object, and prints how it ends as a JSON object on one line.
#
#   in:  {"game":"middle-earth","catalogue":"none","items":{"axe":{"attack":7}},
#         "characters":[{"name":"Gimli","health":30,"attack":2,"items":["axe"]}]}
#   out: {"characters":{"Gimli":{"health":30,"attack":9,"defense":0,"items":["axe"]}},"alive":["Gimli"]}
#
# A story brings all its own numbers, and a number that is left out is 0. No dice are rolled, and no blow misses.
#
#   What comes in
#     items, gems   Each by name, with its `attack` and `defense`. An item may have a `kind`, or be made of `parts`.
#     species       Each by name, with keys that its characters take as their own.
#     characters    A list. Each has a `name`, and may have a `species`, `health`, `attack`, `defense` and `items`.
#     steps         What happens, in order. Each has one key: `give`, `socket`, `study`, `heal` or `fight`.
#     tournament    If it is there, the characters play for the title.
#
#   What to print
#     characters    For each name, its `health`, `attack`, `defense` and `items` at the end. Items are in the order gained.
#     alive         The names of the living, in the order of `characters`.
#     steps         An object for each step: {"winner":NAME} for a fight, {"error":CODE} for a step that the rules refuse,
#                   and otherwise {}. A refused step changes nothing, and the story goes on.
#     tournament    {"champion":NAME}
#
# Check it with:  scenario grade --cases middle-earth.yaml -- python3 yours.py
#
# Each scenario below is one topic, and says its rule. Your program gets it without its `expect`, and may ignore `name`,
# `description`, `game` and `catalogue`. Only the facts under `expect` are checked, so you can answer one topic at a time.
# The interactive console and the class diagram are not checked here.

name: item-attack
description: A character's attack is its own, plus that of every item it holds.
game: middle-earth
catalogue: none
items:
  axe: {kind: weapon, attack: 7}
  wand: {kind: power, attack: 4}
characters:
  - {name: Gimli, health: 30, attack: 2, items: [axe, wand]}
  - {name: Sam, health: 20, attack: 1}
expect:
  characters: {Gimli: {attack: 13}, Sam: {attack: 1}}
---
name: item-defense
description: A character's defense is its own, plus that of every item it holds.
game: middle-earth
catalogue: none
items:
  robe: {kind: clothing, defense: 3}
  shield: {kind: clothing, defense: 30}
characters:
  - {name: Boromir, health: 30, defense: 2, items: [robe, shield]}
  - {name: Sam, health: 20}
expect:
  characters: {Boromir: {defense: 35}, Sam: {defense: 0}}
---
name: innate-magic
description: Wizards and elves start with their species' `innate` items, before any others.
game: middle-earth
catalogue: none
items:
  magic: {kind: power, attack: 5, defense: 2}
  robe: {kind: clothing, defense: 3}
species:
  wizard: {health: 40, innate: [magic]}
  elf: {health: 35, innate: [magic]}
characters:
  - {name: Gandalf, species: wizard, items: [robe]}
  - {name: Legolas, species: elf}
expect:
  characters: {Gandalf: {items: [magic, robe]}, Legolas: {items: [magic]}}
---
name: study
description: Each time a wizard studies, he gains the attack and defense under his species' `study`.
game: middle-earth
catalogue: none
species:
  wizard: {health: 40, attack: 10, study: {attack: 3, defense: 1}}
characters:
  - {name: Gandalf, species: wizard}
  - {name: Radagast, species: wizard}
steps:
  - study: Gandalf
  - study: Gandalf
expect:
  characters: {Gandalf: {attack: 16, defense: 2}, Radagast: {attack: 10, defense: 0}}
---
name: elf-healing
description: An elf gives another its `healing` in health, up to the health that the other started with.
game: middle-earth
catalogue: none
species:
  elf: {health: 35, healing: 6}
characters:
  - {name: Elrond, species: elf}
  - {name: Frodo, health: 20, attack: 5}
  - {name: Sam, health: 20, attack: 5}
  - {name: Orc, health: 5, attack: 10}
  - {name: Goblin, health: 5, attack: 2}
steps:
  - fight: [Orc, Frodo]
  - fight: [Goblin, Sam]
  - heal: {by: Elrond, target: Frodo}
  - heal: {by: Elrond, target: Sam}
expect:
  characters: {Frodo: {health: 16}, Sam: {health: 20}}
---
name: dwarf-weapons
description: A dwarf who holds any item of the kind `weapon` adds his `weapon-bonus` to his attack, once.
game: middle-earth
catalogue: none
items:
  axe: {kind: weapon}
  pick: {kind: weapon}
  cloak: {kind: clothing}
species:
  dwarf: {health: 50, attack: 10, weapon-bonus: 4}
characters:
  - {name: Gimli, species: dwarf, items: [axe, pick]}
  - {name: Balin, species: dwarf, items: [cloak]}
expect:
  characters: {Gimli: {attack: 14}, Balin: {attack: 10}}
---
name: troll
description: Every troll starts with the items that its species is `born-with`.
game: middle-earth
catalogue: none
items:
  club: {kind: weapon, attack: 8}
  armor: {kind: clothing, defense: 5}
species:
  troll: {health: 60, born-with: [club, armor]}
characters:
  - {name: Bert, species: troll}
  - {name: Tom, species: troll}
expect:
  characters: {Bert: {items: [club, armor]}, Tom: {items: [club, armor]}}
---
name: composite
description: An item that is made of `parts` has the sum of their attacks, and the sum of their defenses.
game: middle-earth
catalogue: none
items:
  magic: {kind: power, attack: 5, defense: 2}
  staff: {kind: weapon, attack: 3, defense: 4}
  magic-staff: {parts: [magic, staff]}
characters:
  - {name: Saruman, health: 40, items: [magic-staff]}
expect:
  characters: {Saruman: {attack: 8, defense: 6}}
---
name: empty-glove
description: Every story knows the item `power-glove`. With no gems in it, it adds nothing.
game: middle-earth
catalogue: none
characters:
  - {name: Sauron, health: 90, attack: 6, defense: 1, items: [power-glove]}
expect:
  characters: {Sauron: {attack: 6, defense: 1}}
---
name: gems
description: A `socket` step sets a gem in the character's glove, which has the attack and defense of all its gems.
game: middle-earth
catalogue: none
gems:
  ruby: {attack: 9}
  opal: {attack: 2, defense: 5}
characters:
  - {name: Sauron, health: 90, items: [power-glove]}
steps:
  - socket: {character: Sauron, gem: ruby}
  - socket: {character: Sauron, gem: opal}
expect:
  characters: {Sauron: {attack: 11, defense: 5}}
---
name: loose-gem
description: Nobody can hold a gem outside a glove, so a step that would `give` one is refused as `loose-gem`.
game: middle-earth
catalogue: none
gems:
  ruby: {attack: 9}
characters:
  - {name: Sauron, health: 90, items: [power-glove]}
  - {name: Sam, health: 20}
steps:
  - socket: {character: Sauron, gem: ruby}
  - give: {from: Sauron, to: Sam, items: [ruby]}
    expect: {error: loose-gem}
expect:
  characters: {Sam: {items: []}}
---
name: exchange
description: A `give` step moves one or more items from one character to another.
game: middle-earth
catalogue: none
items:
  sword: {kind: weapon, attack: 6}
  mail: {kind: clothing, defense: 8}
  cloak: {kind: clothing, defense: 1}
characters:
  - {name: Bilbo, health: 20, items: [sword, mail, cloak]}
  - {name: Frodo, health: 20}
steps:
  - give: {from: Bilbo, to: Frodo, items: [sword, mail]}
expect:
  characters: {Bilbo: {items: [cloak]}, Frodo: {items: [sword, mail]}}
---
name: not-owned
description: If the giver lacks any of the items, none is given, and the step is refused as `not-owned`.
game: middle-earth
catalogue: none
items:
  sword: {kind: weapon, attack: 6}
  mail: {kind: clothing, defense: 8}
characters:
  - {name: Bilbo, health: 20, items: [sword]}
  - {name: Frodo, health: 20}
steps:
  - give: {from: Bilbo, to: Frodo, items: [sword, mail]}
    expect: {error: not-owned}
expect:
  characters: {Bilbo: {items: [sword]}, Frodo: {items: []}}
---
name: duel
description: >-
  Two who `fight` strike in turn, the first named first, until one is dead at 0 health. A blow takes the striker's attack
  from the other's health, and the winner stays wounded.
game: middle-earth
catalogue: none
characters:
  - {name: Aragorn, health: 20, attack: 7}
  - {name: Orc, health: 20, attack: 7}
  - {name: Goblin, health: 9, attack: 1}
  - {name: Boromir, health: 15, attack: 3}
steps:
  - fight: [Aragorn, Orc]
    expect: {winner: Aragorn}
  - fight: [Goblin, Boromir]
    expect: {winner: Boromir}
expect:
  characters: {Aragorn: {health: 6}, Orc: {health: 0}, Goblin: {health: 0}, Boromir: {health: 12}}
---
name: armor
description: The target's defense comes off each blow, but a blow always takes at least 1, so that every duel ends.
game: middle-earth
catalogue: none
characters:
  - {name: Orc, health: 10, attack: 7}
  - {name: Gimli, health: 30, attack: 5, defense: 4}
  - {name: Rat, health: 10, attack: 2}
  - {name: Balin, health: 30, attack: 5, defense: 9}
steps:
  - fight: [Orc, Gimli]
  - fight: [Rat, Balin]
expect:
  characters: {Gimli: {health: 24}, Balin: {health: 28}}
---
name: death
description: The dead are no longer `alive`, and a fight with one of them is refused as `dead-character`.
game: middle-earth
catalogue: none
characters:
  - {name: Aragorn, health: 50, attack: 10}
  - {name: Orc, health: 10, attack: 1}
  - {name: Gimli, health: 50, attack: 10}
steps:
  - fight: [Aragorn, Orc]
  - fight: [Gimli, Orc]
    expect: {error: dead-character}
expect:
  alive: [Aragorn, Gimli]
---
name: random-items
description: >-
  A character with `random-items` gets that many different items from the story's, by chance. These are all equally
  strong, so any draw will do.
game: middle-earth
catalogue: none
items:
  axe: {kind: weapon, attack: 5}
  bow: {kind: weapon, attack: 5}
  sword: {kind: weapon, attack: 5}
characters:
  - {name: Aragorn, health: 20, random-items: 2}
  - {name: Boromir, health: 20, random-items: 2}
expect:
  characters: {Aragorn: {attack: 10}, Boromir: {attack: 10}}
---
name: three-players
description: Of three characters, the first fights the second. The winner then fights the third, and strikes first.
game: middle-earth
catalogue: none
characters: # Gimli would beat Bert, but Aragorn stops him before they meet.
  - {name: Aragorn, health: 10, attack: 10}
  - {name: Gimli, health: 10, attack: 50}
  - {name: Bert, health: 50, attack: 10}
tournament:
  format: single-elimination
  expect: {champion: Bert}
---
name: recovery
description: Of three characters, the winner of the first duel is back at full health for the second.
game: middle-earth
catalogue: none
characters: # Still wounded by the orc, Aragorn would lose to Bert.
  - {name: Aragorn, health: 30, attack: 10}
  - {name: Orc, health: 25, attack: 8}
  - {name: Bert, health: 25, attack: 8}
tournament:
  format: single-elimination
  expect: {champion: Aragorn}
---
name: four-players
description: >-
  Of four characters, the first fights the second, and the third the fourth. The two winners then meet, and the winner of
  the first duel strikes first.
game: middle-earth
catalogue: none
characters: # Only Bert can beat Aragorn, and Legolas stops Bert before they meet.
  - {name: Orc, health: 10, attack: 1}
  - {name: Aragorn, health: 100, attack: 10}
  - {name: Legolas, health: 10, attack: 50}
  - {name: Bert, health: 50, attack: 100}
tournament:
  format: single-elimination
  expect: {champion: Aragorn}
