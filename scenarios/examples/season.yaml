# Five weeks of a handicap league, with blinds, a vacancy and a substitute. See docs/run-a-league.md.
name: Thursday Trios
game: bowling
handicap: {base: 220, percent: 90}
league:
  entering-for: 3
  blind: {less: 10}
  vacancy: 120
  points: {game: 1, series: 1}
games-from: season.csv

# A real league needs no `expect`. Without one, the report is only the standings sheet.
expect:
  weeks:
    1: {players: {Greta Ueda: {average: 132, handicap: 79}}}
    2: {players: {Greta Ueda: {average: 117, handicap: 92}}}
