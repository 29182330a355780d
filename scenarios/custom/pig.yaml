# Run it with: scenario run pig.yaml --load Pig.java
name: Pig, holding at 20
game: pig
goal: 100
hold-at: 20
head-start: 0

odds:
  trials: 1000000
  expect: # Todd Neller's published figures are 62.4541% and about 53.47%.
    first-turn-scores-nothing: {min: 62.25%, max: 62.65%}
    first-wins: {min: 53.27%, max: 53.67%}
