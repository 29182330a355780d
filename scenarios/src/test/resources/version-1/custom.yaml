# Written by 0.2.0. Never edit it: a later release must replay it as it stands.
name: Every draw of a custom game, on seed 301
game: every-draw
version: 1
seed: 301
dice: 2d20+1d6-1d8+3
cards: [ace, king, queen, jack, ten]
expect:
  below: 895
  between: -398
  happens: true
  picked: [jack, queen]
  shuffled: [queen, jack, king, ace, ten]
  rolled: 12
  forked: 52
  named: 179
  split: 816
  bits: 6333431146163029508
  top: jack
odds:
  trials: 5000
  expect:
    rolled: {mean: 23.0506, p10: 12, median: 23, p90: 35}
    split: {mean: 507.1216}
    happens: 30.72%
    top: {ace: 19.72%, ten: 20.98%}
---
name: Every draw of a custom game, on seed -302
game: every-draw
version: 1
seed: -302
dice: 5..9
cards: [ace, king, queen, jack, ten]
expect:
  below: 616
  between: 110
  happens: true
  picked: [ace, queen]
  shuffled: [ace, queen, king, jack, ten]
  rolled: 6
  forked: 471
  named: 79
  split: 665
  bits: 3076559224903327822
  top: queen
