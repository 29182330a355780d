# `scenario run` prints the standings. Add `--html standings.html` for a page to print and pin up.
name: My league
game: bowling
handicap: {base: 220, percent: 90}  # leave it out for scratch; add `rounding: nearest` not to round down

league:
  entering-for: 3                   # games bowled before the league's own average takes over
  blind: {less: 10}                 # an absent bowler scores their average less this
  vacancy: 120                      # the score of an empty place
  points: {game: 1, series: 1}      # add bowler-game and bowler-series for beating the bowler opposite
  # legal-line-up: 1                # a team with fewer bowlers present forfeits the game
  # parts: [16, 32]                 # the last week of each part of a split season
  # adjustments:                    # corrections to the standings
  #   - {team: Reds, week: 1, points: -1, pins: 20, note: a scoring error}

# Put your own scores in this table: a row for each bowler each week. Lane 1 plays 2, and 3 plays 4.
# For a score, type b if the bowler was absent (a blind), or v for an empty place.
# Type forfeit for a game that the team gave up, or postponed for a match that is still to be bowled.
games-from: 'league.csv'
