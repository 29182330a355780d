# Assignment: score a game of ten-pin bowling.
#
# Your program reads one finished game on each line, as the pins that each ball felled. It prints that game's score on a
# line of its own, and nothing else.
#
#   in:  6 4 3 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
#   out: 17
#
# Check it with:  scenario grade --cases bowling.yaml -- python3 yours.py
#
# Each scenario below is one topic, and says its rule. `16x0` is short for sixteen balls of 0; your program gets them
# written out.

name: open-frames
description: A game is ten frames of two balls, and a pin is worth a point.
game: bowling
games:
  - {rolls: 20x0, expect: {score: 0}}
  - {rolls: 20x1, expect: {score: 20}}
  - {rolls: 10x3 10x0, expect: {score: 30}}
  - {rolls: 18x0 2 7, expect: {score: 9}}
---
name: spare
description: A frame whose two balls fell all ten pins also earns the next ball, and only that one.
game: bowling
games:
  - {rolls: 5 5 3 17x0, expect: {score: 16}}
  - {rolls: 5 5 3 17x1, expect: {score: 33}}
  - {rolls: 4x0 9 1 2 8 4 11x0, expect: {score: 30}}
---
name: no-spare
description: Ten pins from two balls earn nothing more if the balls are in different frames.
game: bowling
games:
  - {rolls: 0 5 5 3 16x0, expect: {score: 13}}
  - {rolls: 1 8 2 6 4 1 14x0, expect: {score: 22}}
---
name: late-ten
description: Ten pins with a frame's second ball are a spare, and no strike.
game: bowling
games:
  - {rolls: 0 10 3 2 16x0, expect: {score: 18}}
---
name: strike
description: Ten pins with the first ball end the frame, which also earns the next two balls, and only those.
game: bowling
games:
  - {rolls: 10 3 2 16x0, expect: {score: 20}}
  - {rolls: 10 3 2 16x1, expect: {score: 36}}
---
name: double
description: The two balls that a strike earns may be in two frames.
game: bowling
games:
  - {rolls: 10 10 4 2 14x0, expect: {score: 46}}
  - {rolls: 10 10 10 1 13x0, expect: {score: 63}}
---
name: last-spare
description: A spare in the tenth frame gets one more ball, which counts only as its bonus.
game: bowling
games:
  - {rolls: 18x0 5 5 1, expect: {score: 11}}
  - {rolls: 18x0 7 3 10, expect: {score: 20}}
---
name: last-strike
description: A strike in the tenth frame gets two more balls, which count only as its bonus.
game: bowling
games:
  - {rolls: 18x0 10 1 1, expect: {score: 12}}
  - {rolls: 18x0 10 6 4, expect: {score: 20}}
---
name: perfect
description: Twelve strikes make the highest score.
game: bowling
games:
  - {rolls: 12x10, expect: {score: 300}}
