# `scenario run` prints the standings. Add `--html standings.html` for a page to print and pin up.
name: My league
game: bowling
handicap: {base: 220, percent: 90}  # leave it out for scratch

league:
  entering-for: 3                   # games bowled before the league's own average takes over
  blind: {less: 10}                 # an absent bowler scores their average less this
  vacancy: 120                      # the score of an empty place
  points: {game: 1, series: 1}

# Put your own scores in this table: a row for each bowler each week. Lane 1 plays 2, and 3 plays 4.
# For a score, type b if the bowler was absent (a blind), or v for an empty place.
games-from: 'league.csv'
