import sys

for line in sys.stdin:
    print(sum(int(count) for count in line.split()))
