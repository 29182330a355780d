# Written by 0.2.0. Never edit it: a later release must replay it as it stands.
name: Rolls to hit
game: middle-earth
version: 1
seed: 201
rules: {}
characters:
  - {name: Ana, health: 300, attack: 2d8+3, to-hit: d20+5, evasion: 2d6+4}
  - {name: Bo, health: 280, attack: 3d6+2, to-hit: 2d10+3, evasion: 12, hit-chance: 90%}
  - {name: Cy, health: 290, attack: 2d8+3, to-hit: d20+5, evasion: 2d6+4}
  - {name: Di, health: 310, attack: 3d6+2, to-hit: 2d10+3, evasion: 12, hit-chance: 90%}
  - {name: Ed, health: 270, attack: 3d6+2, to-hit: 2d10+3, evasion: 12, hit-chance: 90%}
steps:
  - fight: [Ana, Bo]
    expect: {winner: Ana, winner-health: 66, strikes: 55, criticals: 0}
tournament:
  seeding: random
  expect:
    champion: Cy
    results: [{round: 1, stage: main, sides: [Ed, Di], winner: Di, scores: [0, 68]}, {round: 1, stage: main, sides: [Ana, Cy], winner: Cy, scores: [0, 216]}, {round: 2, stage: main, sides: [Di, Cy], winner: Cy, scores: [0, 106]}]
---
name: Critical hits that count twice
game: middle-earth
version: 1
seed: 202
rules: {critical: double}
characters:
  - {name: Ana, health: 300, attack: 2d8+3, crit-chance: 20%, hit-chance: 70%}
  - {name: Bo, health: 280, attack: 12, crit-chance: 35%, hit-chance: 30%, defense: 2}
  - {name: Cy, health: 290, attack: 2d8+3, crit-chance: 20%, hit-chance: 70%}
  - {name: Di, health: 310, attack: 12, crit-chance: 35%, hit-chance: 30%, defense: 2}
  - {name: Ed, health: 270, attack: 12, crit-chance: 35%, hit-chance: 30%, defense: 2}
steps:
  - fight: [Ana, Bo]
    expect: {winner: Ana, winner-health: 84, strikes: 51, criticals: 17}
tournament:
  first-strike: coin
  expect:
    champion: Cy
    results: [{round: 1, stage: main, sides: [Ana, Cy], winner: Cy, scores: [0, 221]}, {round: 1, stage: main, sides: [Di, Ed], winner: Di, scores: [90, 0]}, {round: 2, stage: main, sides: [Cy, Di], winner: Cy, scores: [197, 0]}]
---
name: Critical hits that throw the dice twice
game: middle-earth
version: 1
seed: 203
rules: {critical: double-dice}
characters:
  - {name: Ana, health: 300, attack: 1d12+2d4+3, crit-chance: 20%, hit-chance: 70%}
  - {name: Bo, health: 280, attack: 3d6+1, crit-chance: 10%, defense: 4}
  - {name: Cy, health: 290, attack: 1d12+2d4+3, crit-chance: 20%, hit-chance: 70%}
  - {name: Di, health: 310, attack: 3d6+1, crit-chance: 10%, defense: 4}
  - {name: Ed, health: 270, attack: 3d6+1, crit-chance: 10%, defense: 4}
steps:
  - fight: [Ana, Bo]
    expect: {winner: Bo, winner-health: 32, strikes: 50, criticals: 9}
tournament:
  best-of: 3
  expect:
    champion: Di
    results: [{round: 1, stage: main, sides: [Bo, Cy], winner: Bo, scores: [2, 0]}, {round: 1, stage: main, sides: [Di, Ed], winner: Di, scores: [2, 0]}, {round: 2, stage: main, sides: [Bo, Di], winner: Di, scores: [1, 2]}]
---
name: Several blows
game: middle-earth
version: 1
seed: 204
rules: {}
characters:
  - {name: Ana, health: 300, attack: 1d8+2, blows: 3, hit-chance: 60%}
  - {name: Bo, health: 280, attack: 1d10+1, blows: 2, hit-chance: 85%}
  - {name: Cy, health: 290, attack: 1d8+2, blows: 3, hit-chance: 60%}
  - {name: Di, health: 310, attack: 1d10+1, blows: 2, hit-chance: 85%}
  - {name: Ed, health: 270, attack: 1d10+1, blows: 2, hit-chance: 85%}
steps:
  - fight: [Ana, Bo]
    expect: {winner: Ana, winner-health: 103, strikes: 88, criticals: 0}
tournament:
  format: double-elimination
  expect:
    champion: Di
    results: [{round: 1, stage: main, sides: [Ana, Cy], winner: Cy, scores: [0, 15]}, {round: 1, stage: main, sides: [Di, Ed], winner: Di, scores: [58, 0]}, {round: 2, stage: main, sides: [Cy, Di], winner: Di, scores: [0, 16]}, {round: 2, stage: losers, sides: [Ana, Ed], winner: Ana, scores: [64, 0]}, {round: 3, stage: losers, sides: [Cy, Ana], winner: Ana, scores: [0, 50]}, {round: 4, stage: grand-final, sides: [Di, Ana], winner: Di, scores: [13, 0]}]
---
name: Initiative
game: middle-earth
version: 1
seed: 205
rules: {}
characters:
  - {name: Ana, health: 300, attack: 4d10, initiative: d20+1}
  - {name: Bo, health: 280, attack: 4d10, initiative: 3d6}
  - {name: Cy, health: 290, attack: 4d10, initiative: d20+1}
  - {name: Di, health: 310, attack: 4d10, initiative: 3d6}
  - {name: Ed, health: 270, attack: 4d10, initiative: 3d6}
steps:
  - fight: [Ana, Bo]
    expect: {winner: Ana, winner-health: 20, strikes: 27, criticals: 0}
tournament:
  format: round-robin
  expect:
    champion: Di
    results: [{round: 1, stage: main, sides: [Ana, Ed], winner: Ana, scores: [61, 0]}, {round: 1, stage: main, sides: [Cy, Di], winner: Di, scores: [0, 5]}, {round: 2, stage: main, sides: [Ana, Di], winner: Di, scores: [0, 44]}, {round: 2, stage: main, sides: [Cy, Ed], winner: Cy, scores: [18, 0]}, {round: 3, stage: main, sides: [Ana, Cy], winner: Ana, scores: [24, 0]}, {round: 3, stage: main, sides: [Di, Ed], winner: Di, scores: [48, 0]}]
---
name: Ranges and subtracted dice
game: middle-earth
version: 1
seed: 206
rules: {min-damage: 0}
characters:
  - {name: Ana, health: 300, attack: 5..9, initiative: 1..3}
  - {name: Bo, health: 280, attack: 1d8-1d4+2d6-1d6+2, defense: 1, initiative: 4-1d3}
  - {name: Cy, health: 290, attack: 5..9, initiative: 1..3}
  - {name: Di, health: 310, attack: 1d8-1d4+2d6-1d6+2, defense: 1, initiative: 4-1d3}
  - {name: Ed, health: 270, attack: 1d8-1d4+2d6-1d6+2, defense: 1, initiative: 4-1d3}
steps:
  - fight: [Ana, Bo]
    expect: {winner: Bo, winner-health: 37, strikes: 80, criticals: 0}
tournament:
  format: stepladder
  expect:
    champion: Di
    results: [{round: 1, stage: main, sides: [Di, Ed], winner: Di, scores: [1, 0]}, {round: 2, stage: main, sides: [Cy, Di], winner: Di, scores: [0, 76]}, {round: 3, stage: main, sides: [Bo, Di], winner: Di, scores: [0, 36]}]
---
name: Every key of a duel, with drawn items
game: middle-earth
version: 1
seed: 207
rules: {critical: double-dice}
catalogue: none
items:
  charm: {health: 7, evasion: 1d4, initiative: 1d6}
  flail: {kind: weapon, attack: 3..8, hit-chance: -10%, blows: 1}
  lens: {to-hit: 1d4, crit-chance: 15%}
characters:
  - {name: Ana, health: 300, attack: 2d6+4, to-hit: d20+4, evasion: 11, crit-chance: 5%, initiative: d20, random-items: 2}
  - {name: Bo, health: 280, attack: 3..14, to-hit: d20+6, evasion: 9, blows: 2, hit-chance: 95%, initiative: d20-1, random-items: 1}
  - {name: Cy, health: 290, attack: 2d6+4, to-hit: d20+4, evasion: 11, crit-chance: 5%, initiative: d20, random-items: 2}
  - {name: Di, health: 310, attack: 3..14, to-hit: d20+6, evasion: 9, blows: 2, hit-chance: 95%, initiative: d20-1, random-items: 1}
  - {name: Ed, health: 270, attack: 3..14, to-hit: d20+6, evasion: 9, blows: 2, hit-chance: 95%, initiative: d20-1, random-items: 1}
steps:
  - fight: [Ana, Bo]
    expect: {winner: Ana, winner-health: 211, strikes: 31, criticals: 7}
tournament:
  third-place: true
  expect:
    champion: Ana
    results: [{round: 1, stage: main, sides: [Ana, Cy], winner: Ana, scores: [186, 0]}, {round: 1, stage: main, sides: [Di, Ed], winner: Ed, scores: [0, 123]}, {round: 2, stage: third-place, sides: [Cy, Di], winner: Di, scores: [0, 85]}, {round: 2, stage: main, sides: [Ana, Ed], winner: Ana, scores: [84, 0]}]
odds:
  trials: 2000
  matchups: true
  expect:
    method: sampled
    champion: {Ana: 31.40%, Bo: 8.40%, Cy: 30.05%, Di: 20.65%, Ed: 9.50%}
    matchups: {Ana: {Bo: 65.05%, Cy: 53.55%, Di: 56.20%, Ed: 67.55%}}
