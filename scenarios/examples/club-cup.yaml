# A double elimination half way through. Add each result as it comes in.
name: Club cup
game: results

tournament:
  format: double-elimination
  seeding: ranked
  entrants: [Ana, Bo, Cy, Di, Ed, Flo]
  expect:
    complete: false
    ready: [[Bo, Cy], [Di, Flo]]

results:
  - {sides: [Di, Ed], scores: [11, 7]}
  - {sides: [Cy, Flo], scores: [11, 9]}
  - {sides: [Ana, Di], scores: [11, 4]}
