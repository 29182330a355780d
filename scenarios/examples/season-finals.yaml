# The league of season.yaml, whose top four bowl a stepladder. Those games count in no average.
name: Thursday Trios finals
game: bowling
handicap: {base: 220, percent: 90}
league: {entering-for: 3}
games-from: season.csv
tournament:
  format: stepladder
  entrants: {top: 4}
  games-from: season-finals.csv
  expect: {places: {Ximena Lindqvist: 1, Vera Thorne: 2}}
expect:
  teams: {Late Frames: {place: 1, points-won: 15}}
  players: {Vera Thorne: {games: 15, handicap: 54}}
