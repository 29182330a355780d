# How many wolves can the party take? scenario odds encounter.yaml --vary characters.Wolf.count=1..6
name: Wolves at the ford
game: middle-earth
conditions:
  winded: {deals: 50%, turns: 1}
species:
  wolf: {health: 6, attack: 1d3+1, hit-chance: 60%, inflicts: {winded: 25%}}
characters:
  - {name: Brand, health: 18, attack: 1d6+2, hit-chance: 75%}
  - {name: Ilse, health: 10, attack: 1d4+1, hit-chance: 70%, healing: 6, heals: {below: 50%, times: 1}}
  - {name: Wolf, species: wolf, count: 3}
steps:
  - battle:
      sides: {party: [Brand, Ilse], pack: [Wolf]}
odds:
  expect:
    battles: {1: {wins: {party: {min: 90%}}}}
