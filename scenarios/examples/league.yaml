# A secretary's spreadsheet of totals, with a handicap and a round robin over the three games.
name: Week one
game: bowling
handicap: {base: 220, percent: 90}
games-from: league.csv
tournament:
  format: round-robin
  expect: {matches: 6}
expect:
  players: {Ana: {series: 479, average: 159, series-with-handicap: 668}}
  teams: {Reds: {series: 1047}}
