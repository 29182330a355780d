# Written by the first release. Never edit it: a later release must replay it as it stands.
name: Seeded missiles and shields
game: dodger
version: 1
runs:
  - seed: 1
    shields: true
    start-score: 0
    invulnerable: false
    ticks: 3000
    inputs: [40 up, 90 down+right, 300 none, 50 up+left]
    expect: {ticks: 286, score: 100, spawned: 17, crashed: true, shielded: false, plane: {x: 450, y: 538}}
  - seed: 2
    shields: true
    start-score: 4000
    invulnerable: false
    ticks: 3000
    inputs: [40 up, 90 down+right, 300 none, 50 up+left]
    expect: {ticks: 34, score: 4000, spawned: 10, crashed: true, shielded: false, plane: {x: 0, y: 118}}
  - seed: 3
    shields: true
    start-score: 0
    invulnerable: true
    ticks: 3000
    inputs: [40 up, 90 down+right, 300 none, 50 up+left]
    expect: {ticks: 3000, score: 4690, spawned: 479, crashed: false, shielded: false, plane: {x: 200, y: 288}}
  - seed: 4
    shields: true
    start-score: 0
    invulnerable: true
    ticks: 3000
    inputs: [40 up, 90 down+right, 300 none, 50 up+left]
    expect: {ticks: 3000, score: 4640, spawned: 473, crashed: false, shielded: false, plane: {x: 200, y: 288}}
  - seed: 5
    shields: true
    start-score: 9000
    invulnerable: true
    ticks: 3000
    inputs: [40 up, 90 down+right, 300 none, 50 up+left]
    expect: {ticks: 3000, score: 24220, spawned: 1526, crashed: false, shielded: false, plane: {x: 200, y: 288}}
  - seed: 6
    shields: true
    start-score: 0
    invulnerable: true
    ticks: 3000
    inputs: [40 up, 90 down+right, 300 none, 50 up+left]
    expect: {ticks: 3000, score: 4620, spawned: 475, crashed: false, shielded: true, plane: {x: 200, y: 288}}
