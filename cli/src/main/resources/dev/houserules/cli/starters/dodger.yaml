# Check this with `scenario run`, see what the curve does with `scenario odds`,
# and fly it with `scenario play dodger --difficulty` and this file's name.
name: My difficulty
game: dodger

difficulty:
  preset: formula                       # what is left out comes from here
  spawn-ms: max(120, 600 - 40 * level)  # numbers, level, + - * / ^, min, max and floor

levels:
  - {level: 2, expect: {spawn-ms: 520, min-speed: 4, max-speed: 16}}

runs:
  - name: dives under a missile
    missiles: [{tick: 1, y: 295, speed: 10}]   # a list turns the random missiles off
    inputs: 10 down, 5 down+right              # ticks and keys, at 30 ticks a second
    ticks: 100
    expect: {crashed: false, score: 10}
  - name: a model player
    pilot: average                             # idle, novice, average or expert
    expect: {crashed: true}
