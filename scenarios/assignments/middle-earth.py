"""A solution to middle-earth.yaml."""
import json
import random
import sys


class Refused(Exception):
    """A step that the rules do not allow. Its text is the error's code."""


class Item:
    def __init__(self, name, story):
        self.name = name
        self.keys = {} if name == "power-glove" else {**story.get("items", {}), **story.get("gems", {})}[name]
        # A glove's gems are parts too, which it gains later.
        self.parts = [Item(part, story) for part in self.keys.get("parts", [])]

    def total(self, stat):
        return self.keys.get(stat, 0) + sum(part.total(stat) for part in self.parts)


class Character:
    def __init__(self, entry, story):
        self.keys = {**story.get("species", {}).get(entry.get("species"), {}), **entry}
        self.name = entry["name"]
        self.health = self.full_health = self.keys["health"]
        self.lessons = 0
        names = self.keys.get("innate", []) + self.keys.get("born-with", []) + self.keys.get("items", [])
        names += random.sample(list(story.get("items", {})), self.keys.get("random-items", 0))
        self.items = [Item(name, story) for name in names]

    def total(self, stat):
        learned = self.lessons * self.keys.get("study", {}).get(stat, 0)
        return self.keys.get(stat, 0) + learned + sum(item.total(stat) for item in self.items)

    def attack(self):
        armed = any(item.keys.get("kind") == "weapon" for item in self.items)
        return self.total("attack") + (self.keys.get("weapon-bonus", 0) if armed else 0)

    def defense(self):
        return self.total("defense")

    def held(self, name):
        for item in self.items:
            if item.name == name:
                return item
        raise Refused("not-owned")

    def facts(self):
        items = [item.name for item in self.items]
        return {"health": self.health, "attack": self.attack(), "defense": self.defense(), "items": items}


def duel(striker, target):
    if striker.health == 0 or target.health == 0:
        raise Refused("dead-character")
    while True:
        damage = max(1, striker.attack() - target.defense())
        target.health = max(0, target.health - damage)
        if target.health == 0:
            return striker
        striker, target = target, striker


def champion(field):
    if len(field) == 1:
        return field[0]
    half = (len(field) + 1) // 2
    first, second = champion(field[:half]), champion(field[half:])
    if len(field) == 3:  # the third is fresh, so the first winner rests
        first.health = first.full_health
    return duel(first, second)


def take_step(step, cast, story):
    [(verb, what)] = step.items()
    if verb == "fight":
        return {"winner": duel(cast[what[0]], cast[what[1]]).name}
    if verb == "give":
        if any(name in story.get("gems", {}) for name in what["items"]):
            raise Refused("loose-gem")
        giver = cast[what["from"]]
        gifts = [giver.held(name) for name in what["items"]]
        giver.items = [item for item in giver.items if item not in gifts]
        cast[what["to"]].items += gifts
    elif verb == "socket":
        cast[what["character"]].held("power-glove").parts.append(Item(what["gem"], story))
    elif verb == "study":
        cast[what].lessons += 1
    elif verb == "heal":
        patient = cast[what["target"]]
        patient.health = min(patient.full_health, patient.health + cast[what["by"]].keys["healing"])
    return {}


def play(story):
    cast = {entry["name"]: Character(entry, story) for entry in story["characters"]}
    facts = {"steps": []}
    for step in story.get("steps", []):
        try:
            facts["steps"].append(take_step(step, cast, story))
        except Refused as error:
            facts["steps"].append({"error": str(error)})
    facts["characters"] = {name: character.facts() for name, character in cast.items()}
    facts["alive"] = [name for name, character in cast.items() if character.health > 0]
    if "tournament" in story:
        facts["tournament"] = {"champion": champion(list(cast.values())).name}
    return facts


for line in sys.stdin:
    print(json.dumps(play(json.loads(line))))
