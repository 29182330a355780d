name: The six rule sets
game: bowling
games:
  - {name: a spare adds the next ball, rolls: 5 & 5 & 3 & 17x0, expect: {score: 16}}
  - {name: the rack is not reset, marks: X X X X X X X X X X56, expect: {error: too-many-pins}}
  - {name: a game in progress, rolls: 10 7 3 4, expect: {score: null, totals: [20, 34], max-possible: 264}}
  - {rules: world, marks: X 7/ 9- X X 8/ -6 X X X, expect: {score: 230}}
  - {rules: no-tap, rolls: 12x9, expect: {score: 300}}
  - {rules: candlepin, marks: X 7/ 53X 621 9/ 441 X X 72- 8/7, expect: {complete: true}}
  - {rules: duckpin, rolls: 30x3, expect: {score: 90}}
  - {rules: five-pin, rolls: 15 13 2 F8 7 11 2 2 18x0, expect: {fouls: 1, score: 79}}
