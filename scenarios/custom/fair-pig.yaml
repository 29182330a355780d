# This fails until it is tuned: scenario tune fair-pig.yaml --load Pig.java
name: A fair game of Pig
game: pig
goal: 100
hold-at: 20
head-start: 0

odds:
  expect:
    first-wins: {min: 49.4%, max: 50.6%}

tune:
  head-start: {min: 0, max: 20}
