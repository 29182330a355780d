# The four peoples, with two random items each. Try --seed 7 for another story, or `scenario odds` for all of them.
name: Lord of Middle-earth
game: middle-earth
seed: 42
characters:
  - {name: Gandalf, species: wizard, random-items: 2}
  - {name: Legolas, species: elf, random-items: 2}
  - {name: Gimli, species: dwarf, random-items: 2}
  - {name: Bert, species: troll, random-items: 2}
tournament:
  format: single-elimination
  expect: {matches: 3}
