"""A solution to bowling.yaml."""
import sys


def score(rolls):
    total = at = 0
    for frame in range(10):
        first, second = rolls[at : at + 2]
        if first == 10:  # a strike
            total += 10 + second + rolls[at + 2]
            at += 1
        elif first + second == 10:  # a spare
            total += 10 + rolls[at + 2]
            at += 2
        else:
            total += first + second
            at += 2
    return total


for line in sys.stdin:
    print(score([int(count) for count in line.split()]))
