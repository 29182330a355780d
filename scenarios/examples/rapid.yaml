# A chess club's Swiss event, part-way through, and the final between its best two.
name: Autumn rapid
game: results
stages:
  Open:
    format: swiss
    rounds: 3
    entrants: [Ida, Jon, Kim, Lev, Mia, Ned, Oz]   # best first
  Final:
    entrants: {top: 2, of: Open}
    best-of: 3
    expect: {complete: false}
results-from: {file: rapid.csv, where: {Round: 1}}
