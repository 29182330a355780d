name: A duel with a d20
description: >
  Roll a d20 to hit against a fixed evasion. A natural 1 always misses (hit-chance 95%),
  and a natural 20 is a critical hit (crit-chance 5%) that throws the damage dice twice.
game: middle-earth
seed: 3
rules: {critical: double-dice}
catalogue: none
species:
  human: {health: 38, to-hit: d20+4, evasion: 12, hit-chance: 95%, crit-chance: 5%, initiative: d20+2}
  bog-brute: {like: human, health: 71, attack: 2d10+3, to-hit: d20+5, evasion: 10, initiative: d20-2}
items:
  twin-knives: {kind: weapon, attack: 1d6+3, to-hit: 1, blows: 1}
  scale-coat: {kind: clothing, evasion: 4, initiative: -1}
  oak-charm: {health: 7, crit-chance: 5%}
characters:
  - {name: Maren, species: human, items: [twin-knives, scale-coat, oak-charm]}
  - {name: Grull, species: bog-brute}
steps:
  - fight: [Maren, Grull]
expect:
  characters:
    Maren: {full-health: 45, blows: 2, crit-chance: 10%}
