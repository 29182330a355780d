name: Runs stop at their limits
game: dodger
difficulty: {spawn-ms: 1, min-speed: 1, max-speed: 1, max-level: 1}
levels: [{level: 5000, expect: {spawn-ms: 1}}]
runs:
  - {invulnerable: yes, expect: {error: too-many-missiles, score: null}}
  - {missiles: [], seconds: 0.5, inputs: [3 up+left, 2 Right], plane: {x: 9}, expect: {ticks: 15, plane: {x: 10, y: 273}}}
  - {missiles: [], expect: {ticks: 108000, crashed: false}}
---
name: A pilot of one's own
game: dodger
odds:
  trials: 20
  pilots: [{name: sleepy, reaction-ms: 5000}, {reaction-ms: 100, jitter-ms: 10}]
  expect:
    pilots: {sleepy: {median-level: 1}, 100/10: {median-level: {min: 15}}}
