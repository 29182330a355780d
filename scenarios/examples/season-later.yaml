# The league of season.yaml two weeks on: a forfeit, a postponed match, a correction and a new half. See docs/run-a-league.md.
name: Thursday Trios
game: bowling
handicap: {base: 220, percent: 90}
league:
  entering-for: 3
  legal-line-up: 2
  parts: [6, 12]
  adjustments:
    - {team: Oil Barons, week: 4, points: -1, note: a substitute was not registered}
games-from: [season.csv, season-later.csv]

expect:
  weeks:
    6: {teams: {Kingfishers: {points: 0}, Tenth Street: {points: 0}}}
