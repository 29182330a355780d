# Replay this with `scenario run`. Change a ball or an expectation, and run it again.
name: My league night
game: bowling
rules: ten-pin                        # world, no-tap, candlepin, duckpin or five-pin
handicap: {base: 220, percent: 90}    # leave it out for scratch

players:
  - {name: Ana, entering-average: 150, team: Reds}
  - {name: Bo, entering-average: 190, team: Reds}

games:
  - player: Ana
    marks: X 7/ 9- X -8 8/ -6 X X X81   # a score sheet, one character a ball
    expect: {score: 167}
  - player: Bo
    rolls: 10 7 3 16x4                  # counts, one a ball; 16x4 is sixteen fours
    expect: {score: 98, strikes: 1}
  - {player: Bo, total: 212}            # only the score is known

# games-from: league.csv                # more games, from a spreadsheet beside this file

expect:
  players:
    Ana: {handicap: 63}
  teams:
    Reds: {series: 477}
