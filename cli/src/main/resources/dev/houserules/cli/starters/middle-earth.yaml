# Replay this with `scenario run`, and see everyone's chances with `scenario odds`.
name: My story
game: middle-earth
seed: 1                                 # the same seed always gives the same story

items:                                  # yours, beside the built-in ones
  sting: {kind: weapon, attack: 2d6+20}

characters:                             # the species are wizard, elf, dwarf and troll
  - {name: Gandalf, species: wizard, items: [staff, sting, {power-glove: [ruby]}]}
  - {name: Gimli, species: dwarf, items: [medieval-shield]}
  - {name: Bert, species: troll, random-items: 2}

steps:                                  # give, combine, socket, equip, study, heal or fight
  - give: {from: Gandalf, to: Gimli, items: [sting]}
    expect:
      characters: {Gimli: {items: [medieval-shield, sting]}}
  - study: Gimli
    expect: {error: cannot-study}       # a step that the rules must refuse

tournament:                             # among those still alive
  format: single-elimination            # double-elimination, round-robin or stepladder
  expect: {matches: 2}

odds:                                   # over all seeds: a test of balance
  trials: 20000
  expect:
    champion: {Gimli: {min: 10%, max: 90%}}
