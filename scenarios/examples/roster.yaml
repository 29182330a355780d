# Eight units, kept in a spreadsheet. Armour stops many light blows, light blows outpace a heavy one, and a heavy one
# goes through armour. `scenario odds` shows every matchup.
name: A roster of eight
game: middle-earth
catalogue: roster.csv
characters: one-of-each
odds:
  matchups: true
  expect:
    matchups:
      Sentinel: {Skirmisher: {min: 55%}}
      Skirmisher: {Breaker: {min: 55%}}
      Breaker: {Sentinel: {min: 55%}}
