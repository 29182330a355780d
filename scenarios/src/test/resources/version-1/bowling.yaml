# Written by the first release. Never edit it: a later release must replay it as it stands.
name: A seeded draw and a lot
game: bowling
version: 1
seed: 4
games:
  - {player: A, total: 150}
  - {player: A, total: 150}
  - {player: A, total: 150}
  - {player: B, total: 150}
  - {player: B, total: 150}
  - {player: B, total: 150}
  - {player: C, total: 150}
  - {player: C, total: 150}
  - {player: C, total: 150}
  - {player: D, total: 150}
  - {player: D, total: 150}
  - {player: D, total: 150}
tournament:
  format: round-robin
  seeding: random
  expect: {champion: B, pairings: [[A, D], [B, C], [A, C], [B, D], [A, B], [C, D]]}
