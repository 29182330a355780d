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
    win-rate:
      "*": {min: 25%, max: 70%}
      # The militia is meant to be weak.
      Militia: {max: 20%}
    pick-rate:
      Sentinel: {min: 10%}
      Skirmisher: {min: 10%}
      Breaker: {min: 10%}
