# A season of home and away matches. Add each result as it comes in, and run this file for the table and the next fixtures.
name: Valley league
game: results

tournament:
  format: league
  legs: 2                   # each pair meets twice; fixtures that are not listed are added for you
  entrants: [Ashby, Brill, Colne, Deal]
  points: {win: 3, draw: 1}
  tiebreaks: [difference, scored, mini-league]

# results-from: season.csv  # a spreadsheet of fixtures and results
results:
  - {round: 1, date: 5 September, sides: [Ashby, Brill], scores: [2, 1]}
  - {round: 1, date: 5 September, sides: [Colne, Deal], scores: [0, 0]}
  - {round: 2, date: 12 September, sides: [Brill, Colne]}   # still to be played
  - {round: 2, date: 12 September, sides: [Deal, Ashby]}
  # - {adjust: Brill, points: -3, note: unregistered player}
  # - {withdraw: Deal, annul: true}
