# Is a handicap fair? With `percent: 90` this fails, and `scenario tune` finds a percent that passes.
name: A handicap that gives both bowlers an even game
game: bowling
tags: [balance]
handicap: {base: 210, percent: 100}
players:
  - {name: Mia, entering-average: 135}
  - {name: Raj, entering-average: 190}
tune:
  handicap.percent: {min: 70, max: 120}
odds:
  expect:
    wins: {Mia: {min: 49%, max: 51%}}
