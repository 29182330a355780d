# Written by the first release. Never edit it: a later release must replay it as it stands.
name: Seeded draws in a single-elimination
game: middle-earth
version: 1
seed: 100
characters:
  - {name: Ana, species: wizard, random-items: 3}
  - {name: Bo, species: elf, random-items: 3}
  - {name: Cy, species: dwarf, random-items: 3}
  - {name: Di, species: troll, random-items: 3}
  - {name: Éo, species: elf, random-items: 3}
  - {name: Fy, species: dwarf, random-items: 3}
steps:
  - {equip: {character: Ana, random-items: 1}}
  - {study: Ana}
  - {fight: [Éo, Fy], expect: {winner: Fy, strikes: 8, winner-health: 88}}
tournament:
  seeding: random
  expect:
    champion: Di
    results:
      - {round: 1, sides: [Ana, Bo], scores: [122, 0]}
      - {round: 2, sides: [Ana, Cy], scores: [0, 234]}
      - {round: 2, sides: [Fy, Di], scores: [0, 395]}
      - {round: 3, sides: [Cy, Di], scores: [0, 154]}
expect:
  characters:
    Ana: {health: 0, items: [magic, club, power-glove, robe, power-glove], gems: [emerald, ruby]}
    Bo: {health: 0, items: [magic, power-glove, medieval-shield, bow], gems: [sapphire]}
    Cy: {health: 0, items: [axe, robe, magic-staff], gems: []}
    Di: {health: 154, items: [club, armor, axe, bow, power-glove], gems: [sapphire]}
    Éo: {health: 0, items: [magic, magic-staff, bow, power-glove], gems: [ruby]}
    Fy: {health: 0, items: [magic-staff, sword, medieval-shield], gems: []}
---
name: Seeded draws in a double-elimination
game: middle-earth
version: 1
seed: 101
characters:
  - {name: Ana, species: wizard, random-items: 3}
  - {name: Bo, species: elf, random-items: 3}
  - {name: Cy, species: dwarf, random-items: 3}
  - {name: Di, species: troll, random-items: 3}
  - {name: Éo, species: elf, random-items: 3}
  - {name: Fy, species: dwarf, random-items: 3}
steps:
  - {equip: {character: Ana, random-items: 1}}
  - {study: Ana}
  - {fight: [Éo, Fy], expect: {winner: Éo, strikes: 15, winner-health: 9}}
tournament:
  format: double-elimination
  seeding: ranked
  first-strike: coin
  expect:
    champion: Ana
    results:
      - {round: 1, sides: [Di, Éo], scores: [231, 0]}
      - {round: 2, sides: [Ana, Di], scores: [123, 0]}
      - {round: 2, sides: [Bo, Cy], scores: [63, 0]}
      - {round: 3, sides: [Cy, Éo], scores: [67, 0]}
      - {round: 4, sides: [Ana, Bo], scores: [172, 0]}
      - {round: 4, sides: [Cy, Di], scores: [0, 31]}
      - {round: 5, sides: [Bo, Di], scores: [234, 0]}
      - {round: 6, sides: [Ana, Bo], scores: [40, 0]}
expect:
  characters:
    Ana: {health: 400, items: [magic, sword, staff, wand, robe], gems: []}
    Bo: {health: 460, items: [magic, medieval-shield, magic-staff, bow], gems: []}
    Cy: {health: 540, items: [medieval-shield, bow, wand], gems: []}
    Di: {health: 600, items: [club, armor, staff, axe, power-glove], gems: [ruby]}
    Éo: {health: 460, items: [magic, medieval-shield, magic-staff, staff], gems: []}
    Fy: {health: 0, items: [robe, axe, power-glove], gems: [emerald]}
---
name: Seeded draws in a round-robin
game: middle-earth
version: 1
seed: 102
characters:
  - {name: Ana, species: wizard, random-items: 3}
  - {name: Bo, species: elf, random-items: 3}
  - {name: Cy, species: dwarf, random-items: 3}
  - {name: Di, species: troll, random-items: 3}
  - {name: Éo, species: elf, random-items: 3}
  - {name: Fy, species: dwarf, random-items: 3}
steps:
  - {equip: {character: Ana, random-items: 1}}
  - {study: Ana}
  - {fight: [Éo, Fy], expect: {winner: Éo, strikes: 11, winner-health: 52}}
tournament:
  format: round-robin
  best-of: 3
  expect:
    champion: Ana
    results:
      - {round: 1, sides: [Bo, Éo], scores: [1, 2]}
      - {round: 1, sides: [Cy, Di], scores: [0, 2]}
      - {round: 2, sides: [Ana, Éo], scores: [2, 0]}
      - {round: 2, sides: [Bo, Cy], scores: [0, 2]}
      - {round: 3, sides: [Ana, Di], scores: [2, 0]}
      - {round: 3, sides: [Cy, Éo], scores: [2, 0]}
      - {round: 4, sides: [Ana, Cy], scores: [2, 0]}
      - {round: 4, sides: [Bo, Di], scores: [1, 2]}
      - {round: 5, sides: [Ana, Bo], scores: [2, 0]}
      - {round: 5, sides: [Di, Éo], scores: [2, 1]}
expect:
  characters:
    Ana: {health: 400, items: [magic, wand, club, armor, medieval-shield], gems: []}
    Bo: {health: 460, items: [magic, bow, club, axe], gems: []}
    Cy: {health: 540, items: [bow, staff, wand], gems: []}
    Di: {health: 600, items: [club, armor, axe, staff, club], gems: []}
    Éo: {health: 460, items: [magic, staff, armor, power-glove], gems: [ruby]}
    Fy: {health: 0, items: [medieval-shield, bow, staff], gems: []}
---
name: Seeded draws in a stepladder
game: middle-earth
version: 1
seed: 103
characters:
  - {name: Ana, species: wizard, random-items: 3}
  - {name: Bo, species: elf, random-items: 3}
  - {name: Cy, species: dwarf, random-items: 3}
  - {name: Di, species: troll, random-items: 3}
  - {name: Éo, species: elf, random-items: 3}
  - {name: Fy, species: dwarf, random-items: 3}
steps:
  - {equip: {character: Ana, random-items: 1}}
  - {study: Ana}
  - {fight: [Éo, Fy], expect: {winner: Fy, strikes: 10, winner-health: 74}}
tournament:
  format: stepladder
  recovery: never
  expect:
    champion: Ana
    results:
      - {round: 1, sides: [Di, Fy], scores: [498, 0]}
      - {round: 2, sides: [Cy, Di], scores: [0, 18]}
      - {round: 3, sides: [Bo, Di], scores: [460, 0]}
      - {round: 4, sides: [Ana, Bo], scores: [166, 0]}
expect:
  characters:
    Ana: {health: 166, items: [magic, power-glove, robe, club, axe], gems: [emerald]}
    Bo: {health: 0, items: [magic, magic-staff, power-glove, robe], gems: [ruby]}
    Cy: {health: 0, items: [armor, bow, wand], gems: []}
    Di: {health: 0, items: [club, armor, medieval-shield, wand, robe], gems: []}
    Éo: {health: 0, items: [magic, wand, power-glove, sword], gems: [ruby]}
    Fy: {health: 0, items: [robe, bow, armor], gems: []}
---
name: The built-in catalogue
game: middle-earth
version: 1
characters:
  - {name: wizard, species: wizard}
  - {name: elf, species: elf}
  - {name: dwarf, species: dwarf}
  - {name: troll, species: troll}
  - {name: student, species: wizard}
  - {name: robe, species: dwarf, items: [robe]}
  - {name: armor, species: dwarf, items: [armor]}
  - {name: medieval-shield, species: dwarf, items: [medieval-shield]}
  - {name: axe, species: dwarf, items: [axe]}
  - {name: sword, species: dwarf, items: [sword]}
  - {name: bow, species: dwarf, items: [bow]}
  - {name: club, species: dwarf, items: [club]}
  - {name: staff, species: dwarf, items: [staff]}
  - {name: wand, species: dwarf, items: [wand]}
  - {name: magic, species: dwarf, items: [magic]}
  - {name: magic-staff, species: dwarf, items: [magic-staff]}
  - {name: ruby, health: 1, items: [{power-glove: [ruby]}]}
  - {name: sapphire, health: 1, items: [{power-glove: [sapphire]}]}
  - {name: emerald, health: 1, items: [{power-glove: [emerald]}]}
steps: [{study: student}, {fight: [troll, robe]}, {heal: {by: elf, target: troll}}]
expect:
  characters:
    wizard: {health: 400, attack-dice: 2d20+1d12+120, defense: 6}
    elf: {health: 460, attack-dice: 2d12+98, defense: 6}
    dwarf: {health: 540, attack-dice: 2d12+81, defense: 18}
    troll: {health: 275, attack-dice: 4d20+75, defense: 22}
    student: {health: 400, attack-dice: 2d20+1d12+126, defense: 9}
    robe: {health: 0, attack-dice: 2d12+81, defense: 37}
    armor: {health: 540, attack-dice: 2d12+81, defense: 40}
    medieval-shield: {health: 540, attack-dice: 2d12+81, defense: 48}
    axe: {health: 540, attack-dice: 2d20+2d12+97, defense: 18}
    sword: {health: 540, attack-dice: 2d12+2d8+103, defense: 23}
    bow: {health: 540, attack-dice: 3d12+108, defense: 18}
    club: {health: 540, attack-dice: 1d20+2d12+103, defense: 18}
    staff: {health: 540, attack-dice: 2d12+1d8+100, defense: 24}
    wand: {health: 540, attack-dice: 2d12+1d10+95, defense: 18}
    magic: {health: 540, attack-dice: 3d12+87, defense: 24}
    magic-staff: {health: 540, attack-dice: 3d12+1d8+106, defense: 30}
    ruby: {health: 1, attack-dice: 24, defense: 0}
    sapphire: {health: 1, attack-dice: 0, defense: 24}
    emerald: {health: 1, attack-dice: 12, defense: 12}
---
name: Sampled odds
game: middle-earth
version: 1
seed: 9
characters:
  - {name: Ana, species: wizard, random-items: 3}
  - {name: Bo, species: elf, random-items: 3}
  - {name: Cy, species: dwarf, random-items: 3}
  - {name: Di, species: troll, random-items: 3}
tournament: {}
odds:
  method: sampled
  trials: 1000
  matchups: true
  expect:
    champion: {Ana: 43.9%, Bo: 21.1%, Cy: 23.2%, Di: 11.8%}
    matchups: {Ana: {Bo: 48.2%, Cy: 44.2%, Di: 50.5%}}
