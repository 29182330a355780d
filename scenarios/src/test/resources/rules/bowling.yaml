name: Handicaps, teams, Baker games and totals
game: bowling
handicap: {base: 200, percent: 70%, max: 60, negative: yes}
players:
  - {name: Ana, entering-average: 110, team: Reds}
  - {name: Bo, entering-average: 205, team: Reds}
  - {name: Cy}
games:
  - {player: Ana, total: 100, expect: {complete: true, running: null, marks: null, score-with-handicap: 160}}
  - {player: Bo, leaves: 7-10 7 10 10 10 10 . . . . . . . . ., expect: {marks: S81|9G|90|x|x|x|x|x|x|xxx, splits: 1}}
  - {player: Reds, bowlers: [Ana, Cy], marks: X -- X -- X -- X -- X --, expect: {score-with-handicap: 50}}
  - {player: Cy, rolls: [], expect: {complete: false, totals: [], max-possible: 300}}
expect:
  players:
    Ana: {games: 1, handicap: 60, strike-rate: 1}
    Bo: {handicap: -4, series: 237, spare-rate: 0, strike-rate: 75%, first-ball-average: 9.67, missed-leaves: [10, 7-10]}
    Cy: {games: 0, average: null, high-game: null, series: 0, first-ball-average: 0}
  teams: {Reds: {series: 387, series-with-handicap: 443}}
---
name: A tie is bowled again, and the handicap counts
game: bowling
handicap: {base: 200, percent: 100}
players: [{name: Ana, entering-average: 190}, {name: Bo}]
games:
  - {player: Ana, total: 140}
  - {player: Bo, total: 150}
  - {player: Ana, total: 95}
  - {player: Bo, total: 100}
tournament:
  expect: {champion: Ana, results: [{round: 1, sides: [Ana, Bo], winner: Ana, scores: [105, 100]}]}
---
name: A tie in a round robin is a draw
game: bowling
games: [{player: Ana, total: 9}, {player: Bo, total: 9}]
tournament:
  format: round-robin
  expect: {places: {Ana: 1, Bo: 1}, results: [{winner: null}]}
