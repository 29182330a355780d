# Balance as a test: this fails if a species or an item of the built-in catalogue is too strong or too weak.
name: The built-in catalogue is balanced
game: middle-earth
tags: [balance]
x-fair-share: &fair {min: 20%, max: 30%}
x-worth-having: &useful {min: 15%, max: 40%}
characters:
  - {name: Wizard, species: wizard, random-items: 2}
  - {name: Elf, species: elf, random-items: 2}
  - {name: Dwarf, species: dwarf, random-items: 2}
  - {name: Troll, species: troll, random-items: 2}
tournament:
  seeding: random
odds:
  trials: 50000
  matchups: true
  expect:
    champion: {Wizard: *fair, Elf: *fair, Dwarf: *fair, Troll: *fair}
    items:
      robe: *useful
      armor: *useful
      medieval-shield: *useful
      axe: *useful
      sword: *useful
      bow: *useful
      club: *useful
      staff: *useful
      wand: *useful
      magic-staff: *useful
      power-glove: *useful
