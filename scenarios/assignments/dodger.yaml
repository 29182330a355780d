# Assignment: the rules of a game in which a plane dodges missiles, with no window and no clock.
#
# Your program reads one JSON object on each line, and prints one JSON object on a line for each. What comes in has a list
# of `levels` or a list of `runs`. Answer with a list under the same key, in the same order.
#
# For a level, give the milliseconds between missiles, and the range of their speeds:
#
#   in:  {"game":"dodger","levels":[{"level":2}]}
#   out: {"levels":[{"spawn-ms":300,"min-speed":4,"max-speed":16}]}
#
# For a run, play its `ticks`, which are numbered from 1, and say how it ends. The score starts at `start-score`, or at 0.
#
#   in:  {"game":"dodger","runs":[{"ticks":90,"missiles":[{"tick":1,"x":800,"y":50,"speed":10}]}]}
#   out: {"runs":[{"score":10,"level":1,"sky":"day","crashed":false}]}
#
# A second is 30 ticks. A position is a top-left corner, in pixels. The plane is 62 wide and 25 high, and stays at x 0,
# y 288. A missile is 20 wide and 10 high. In each tick:
#
#   1. The missiles listed for that `tick` appear. There are no others.
#   2. Every missile moves left by its `speed`.
#   3. If one overlaps the plane, the run has crashed, and stops here.
#   4. A missile whose right edge is left of x 0 has been dodged, and is removed.
#
# Check it with:  scenario grade --cases dodger.yaml -- python3 yours.py
#
# Each scenario below is one topic, and says its rule. Your program gets it without its `expect`, and may ignore `name` and
# `description`. Only the facts under `expect` are checked, so you can answer one topic at a time. The record file and the
# opening and closing screens are not checked here.

name: points
description: A missile is worth 10 points, once, when it has left the screen.
game: dodger
runs:
  - {ticks: 40, missiles: [{tick: 1, x: 800, y: 50, speed: 10}], expect: {score: 0}}
  - {ticks: 200, missiles: [{tick: 1, x: 800, y: 50, speed: 10}], expect: {score: 10}}
  - ticks: 120
    missiles:
      - {tick: 1, x: 800, y: 50, speed: 10}
      - {tick: 1, x: 800, y: 500, speed: 10}
      - {tick: 20, x: 800, y: 100, speed: 15}
      - {tick: 90, x: 800, y: 400, speed: 10}
    expect: {score: 30}
---
name: sky
description: The game starts by day. Day and night swap every 20 seconds, first on tick 600.
game: dodger
runs:
  - {ticks: 599, missiles: [], expect: {sky: day}}
  - {ticks: 600, missiles: [], expect: {sky: night}}
  - {ticks: 1199, missiles: [], expect: {sky: night}}
  - {ticks: 1200, missiles: [], expect: {sky: day}}
  - {ticks: 2000, missiles: [], expect: {sky: night}}
---
name: levels
description: The first level is 1, and the next starts on reaching each multiple of 500 points.
game: dodger
runs:
  - {ticks: 1, missiles: [], expect: {level: 1}}
  - {ticks: 1, missiles: [], start-score: 490, expect: {level: 1}}
  - {ticks: 1, missiles: [], start-score: 500, expect: {level: 2}}
  - {ticks: 1, missiles: [], start-score: 2510, expect: {level: 6}}
---
name: level-up
description: Points that are won during a run raise its level.
game: dodger
runs:
  - {ticks: 200, start-score: 490, missiles: [{tick: 1, x: 800, y: 50, speed: 10}], expect: {level: 2}}
---
name: interval
description: Missiles come every 500 / level + 50 milliseconds, rounded down.
game: dodger
levels:
  - {level: 1, expect: {spawn-ms: 550}}
  - {level: 2, expect: {spawn-ms: 300}}
  - {level: 3, expect: {spawn-ms: 216}}
  - {level: 20, expect: {spawn-ms: 75}}
---
name: speeds
description: A missile's speed is from 2 * level to 10 + 3 * level.
game: dodger
levels:
  - {level: 1, expect: {min-speed: 2, max-speed: 13}}
  - {level: 2, expect: {min-speed: 4, max-speed: 16}}
  - {level: 20, expect: {min-speed: 40, max-speed: 70}}
---
name: crash
description: A missile that hits the plane crashes it. One that passes above or below does not.
game: dodger
runs:
  - {ticks: 200, missiles: [{tick: 1, x: 800, y: 295, speed: 10}], expect: {crashed: true}}
  - {ticks: 40, missiles: [{tick: 1, x: 800, y: 295, speed: 10}], expect: {crashed: false}}
  - {ticks: 200, missiles: [{tick: 1, x: 800, y: 270, speed: 10}], expect: {crashed: false}}
  - {ticks: 200, missiles: [{tick: 1, x: 800, y: 320, speed: 10}], expect: {crashed: false}}
---
name: game-over
description: Nothing is scored after a crash.
game: dodger
runs:
  - ticks: 300
    start-score: 120
    missiles:
      - {tick: 1, x: 800, y: 295, speed: 10}
      - {tick: 1, x: 800, y: 50, speed: 5}
    expect: {score: 120}
