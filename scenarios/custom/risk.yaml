# Run it with: scenario odds risk.yaml --load Risk.java
name: Ten armies against ten
game: risk
attackers: 10
defenders: 10

odds:
  expect:
    conquered: 56.7592872135%
    losses: {at-most: {5: {min: 25%}}}
