import sys


def score(rolls):
    total = at = 0
    for frame in range(10):
        if rolls[at] == 10:  # a strike
            total += 10 + sum(rolls[at + 1 : at + 2])
            at += 1
        elif rolls[at] + rolls[at + 1] == 10:  # a spare
            total += 10 + rolls[at + 2]
            at += 2
        else:
            total += rolls[at] + rolls[at + 1]
            at += 2
    return total


for line in sys.stdin:
    print(score([int(count) for count in line.split()]))
