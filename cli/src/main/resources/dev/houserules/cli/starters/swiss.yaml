# A Swiss event. Run this file for the next round's pairings, add the results as they come in, and run it again.
name: Club open
game: results

tournament:
  format: swiss
  rounds: 4
  entrants: [Ana, Bo, Cy, Di, Ed, Flo, Gus]   # best first
  tiebreaks: [buchholz, sonneborn-berger]

results:
  # Round 1. Gus is left over, and so has the bye.
  - {sides: [Ana, Di], winner: Ana}
  - {sides: [Bo, Ed], scores: [0, 0]}         # a draw
  - {sides: [Cy, Flo], winner: Flo}
  # - {bye: Cy, round: 3, points: 0.5}        # a round that Cy asked to miss
  # - {sides: [Ana, Flo], forfeit: Flo}
  # - {withdraw: Di}
