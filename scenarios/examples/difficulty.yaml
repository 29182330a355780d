# `scenario odds` on this file shows what the curve does; `scenario play dodger --difficulty` flies it.
name: A gentler start
game: dodger
difficulty:
  preset: formula
  spawn-ms: max(120, 600 - 40 * level)
  overrides: {1: {min-speed: 1, max-speed: 12}}
levels:
  - {level: 1, expect: {spawn-ms: 560, min-speed: 1, max-speed: 12}}
  - {level: 2, expect: {spawn-ms: 520, min-speed: 4, max-speed: 16}}
  - {level: 20, expect: {spawn-ms: 120}}
runs:
  - name: dives under a missile
    missiles: [{tick: 1, y: 295, speed: 10}]
    inputs: 10 down, 5 down+right
    ticks: 100
    expect: {crashed: false, score: 10, plane: {x: 25, y: 363}}
  - name: an average player
    pilot: average
    seed: 7
    expect: {crashed: true}
