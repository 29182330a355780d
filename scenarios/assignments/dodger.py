"""A solution to dodger.yaml."""
import json
import sys

TICKS_PER_SECOND = 30
PLANE_Y, PLANE_WIDTH, PLANE_HEIGHT = 288, 62, 25
MISSILE_WIDTH, MISSILE_HEIGHT = 20, 10


def pace(level):
    return {"spawn-ms": 500 // level + 50, "min-speed": 2 * level, "max-speed": 10 + 3 * level}


def hits_plane(missile):
    return -MISSILE_WIDTH < missile["x"] < PLANE_WIDTH and -MISSILE_HEIGHT < missile["y"] - PLANE_Y < PLANE_HEIGHT


def fly(run):
    score = run.get("start-score", 0)
    flying = []
    crashed = False
    for tick in range(1, run["ticks"] + 1):
        flying += [missile for missile in run["missiles"] if missile["tick"] == tick]
        for missile in flying:
            missile["x"] -= missile["speed"]
        if any(hits_plane(missile) for missile in flying):
            crashed = True
            break
        staying = [missile for missile in flying if missile["x"] + MISSILE_WIDTH >= 0]
        score += 10 * (len(flying) - len(staying))
        flying = staying
    night = tick // (20 * TICKS_PER_SECOND) % 2 == 1
    return {"score": score, "level": score // 500 + 1, "sky": "night" if night else "day", "crashed": crashed}


def play(scenario):
    if "levels" in scenario:
        return {"levels": [pace(entry["level"]) for entry in scenario["levels"]]}
    return {"runs": [fly(run) for run in scenario["runs"]]}


for line in sys.stdin:
    print(json.dumps(play(json.loads(line))))
