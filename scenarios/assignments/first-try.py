import json
import sys


def pace(level):
    return {"spawn-ms": round(500 / level) + 50, "min-speed": 2 * level, "max-speed": 10 + 3 * level}


for line in sys.stdin:
    levels = json.loads(line).get("levels", [])
    print(json.dumps({"levels": [pace(entry["level"]) for entry in levels]}))
