name: A short game for a party
game: bowling
# Eight pins are a strike, there are five frames, and the third is a gift.
rules: {strike-at: 8, frames: 5, free-strikes: [3]}
games:
  - {player: Ana, rolls: 8 7 2 9 6 3, expect: {marks: X 72 X X 63, score: 82}} # rolls leave the free strike out
  - {player: Bo, marks: 5/ 61 X 7- XXX, expect: {score: 77}}                 # marks show it
