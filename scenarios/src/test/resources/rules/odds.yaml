x-coin: &coin {health: 1, attack: 1, hit-chance: 50%}
name: Steps that are certain do not stop the odds being exact
game: middle-earth
characters:
  - {<<: *coin, name: A}
  - {<<: *coin, name: B}
  - {name: C, species: elf}
  - {name: D, health: 1, attack: 9999}
steps:
  - {fight: [D, C]}
  - {fight: [A, B]}
odds:
  matchups: true
  expect:
    method: exact
    trials: null
    survives: {A: 0.666666666667, B: 33%, C: 0, D: 100%}
    matchups: {A: {B: 50.0000%, D: 0.25}, D: {A: {min: 75%, max: 75%}}}
---
name: A random draw of eight is still exact
game: middle-earth
x-same: &same {health: 30, attack: 2d6, hit-chance: 90%}
characters: [{<<: *same, name: A}, {<<: *same, name: B}, {<<: *same, name: C}, {<<: *same, name: D},
             {<<: *same, name: E}, {<<: *same, name: F}, {<<: *same, name: G}, {<<: *same, name: H}]
tournament: {seeding: random}
odds:
  expect: {method: exact, champion: {A: 12.5000000000%, H: 13%}}
---
name: A tournament after a random fight is among the living
game: middle-earth
x-coin: &coin {health: 1, attack: 1, hit-chance: 50%}
characters: [{<<: *coin, name: A}, {<<: *coin, name: B}, {name: Onlooker, health: 1}]
steps: [{fight: [A, B]}]
tournament: {entrants: [A, B]}
odds:
  trials: 20000
  expect:
    method: sampled
    margin: {min: 0.6%, max: 0.7%}
    champion: {A: {min: 65%, max: 68%}, Onlooker: 0}
    survives: {Onlooker: 1}
