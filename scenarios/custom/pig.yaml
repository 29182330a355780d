# Run it with: scenario run pig.yaml --load Pig.java
name: Pig, holding at 20
game: pig
goal: 100
hold-at: 20
head-start: 0

odds:
  expect: # Todd Neller's published figure is about 53.47%.
    method: exact
    first-wins: 53.4698326165%
