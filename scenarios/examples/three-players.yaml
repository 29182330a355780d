# Among three, the first winner recovers before meeting the third. With fixed items the odds are exact.
name: Three claimants
game: middle-earth
seed: 3
characters:
  - {name: Galadriel, species: elf, items: [bow, robe]}
  - {name: Thorin, species: dwarf, items: [axe, medieval-shield]}
  - {name: Radagast, species: wizard, items: [magic-staff, robe]}
tournament:
  expect: {matches: 2}
odds:
  expect:
    method: exact
