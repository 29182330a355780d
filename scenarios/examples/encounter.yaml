# A party against a troll that only fire keeps down. Try: scenario odds encounter.yaml --set characters.Ilse.type=steel
name: The troll under the bridge
game: middle-earth
conditions:
  scorched: {regenerate: -4, turns: 1}
characters:
  - {name: Brand, health: 20, attack: 1d6+2, hit-chance: 75%}
  - {name: Ilse, health: 12, attack: 1d4+1, hit-chance: 70%, type: fire, inflicts: {scorched: 100%}}
  - name: Troll
    health: 30
    hit-chance: 60%
    regenerate: 4
    takes: {fire: 200%}
    attacks: [{name: bite, attack: 1d4+1}, {name: claw, attack: 1d6}]
steps:
  - battle:
      sides: {party: [Brand, Ilse], troll: [Troll]}
odds:
  expect:
    method: exact
    battles: {1: {wins: {party: {min: 80%}}, fallen: {party: {at-least: {1: {max: 40%}}}}}}
