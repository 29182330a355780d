# Every unit should win about half of its duels. `scenario odds` says which do not, and `scenario tune` finds healths
# that are fair. With `--write` it adds them to this file, and leaves the table as it is.
name: A roster of twenty
game: middle-earth
catalogue: roster.csv
characters: one-of-each
tune:
  species.*.health: {within: 30%}
odds:
  matchups: true
  expect:
    win-rate:
      "*": {min: 45%, max: 55%}
