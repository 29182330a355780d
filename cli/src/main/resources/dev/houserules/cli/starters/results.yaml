# A tournament of anything. Add each result as it comes in, and run this file to see the table and who plays next.
name: Club cup
game: results

tournament:
  format: round-robin       # or single-elimination, double-elimination, stepladder, league, swiss
  entrants: [Ana, Bo, Cy, Di]
  points: {win: 3, draw: 1}
  tiebreaks: [difference, scored, head-to-head]
  expect: {complete: false} # optional: the run fails unless this holds

# results-from: scores.csv  # a spreadsheet of two names and two scores a row
results:
  - {sides: [Ana, Bo], scores: [2, 1]}
  - {sides: [Di, Cy], scores: [0, 0]}
  - {sides: [Cy, Ana], winner: Cy}
  # - {sides: [Bo, Di], forfeit: Bo}
  # - {withdraw: Bo}
