# The whole of the event in rapid.yaml, with a ruling and the final.
name: Autumn rapid
game: results
stages:
  Open:
    format: swiss
    rounds: 3
    entrants: [Ida, Jon, Kim, Lev, Mia, Ned, Oz]
  Final:
    entrants: {top: 2, of: Open}
    best-of: 3
    expect: {champion: Lev}
results-from: rapid.csv
results:
  - {adjust: Mia, points: -0.5, note: a phone rang}
  - {sides: [Ida, Lev], winner: Lev}
  - {sides: [Lev, Ida], winner: Ida}
  - {sides: [Ida, Lev], winner: Lev}
