import sys


def score(rolls):
    total = 0
    for at in range(0, 20, 2):
        pins = rolls[at] + rolls[at + 1]
        total += pins + (rolls[at + 2] if pins == 10 else 0)
    return total


for line in sys.stdin:
    print(score([int(count) for count in line.split()]))
