# A difficulty as a test: this fails if a change makes the game much easier or harder for the model pilots.
name: The default curve gives a few minutes of play
game: dodger
tags: [balance]
odds:
  pilots: [idle, novice, average, expert]
  trials: 200
  expect:
    pilots:
      idle: {median-seconds: {max: 20}}
      average: {median-seconds: {min: 60, max: 180}, capped: 0}
