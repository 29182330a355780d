name: The road east
description: Friends share what they have, and meet a troll.
game: middle-earth
seed: 5
species:
  hobbit: {health: 220, attack: d20+40, hit-chance: 90%}
items:
  sting: {kind: weapon, attack: 2d6+20}
  mithril: {kind: clothing, defense: 45}
  war-gear: {parts: [sting, mithril]}
characters:
  - {name: Gandalf, species: wizard, items: [staff, sting, power-glove]}
  - {name: Elrond, species: elf, items: [mithril]}
  - {name: Bilbo, species: hobbit}
  - {name: Bert, species: troll}
steps:
  - give: {from: Gandalf, to: Bilbo, items: [sting]}
  - give: {from: Elrond, to: Bilbo, items: [mithril]}
  - combine: {character: Bilbo, into: war-gear}
    expect:
      characters: {Bilbo: {items: [war-gear], defense: 45}}
  - give: {from: Gandalf, to: Bilbo, items: [magic]}
    expect: {error: innate-item}
  - socket: {character: Gandalf, gem: ruby}
  - study: Gandalf
  - fight: [Gandalf, Bert]
    expect: {winner: Gandalf}
  - heal: {by: Elrond, target: Gandalf}
expect:
  alive: [Gandalf, Elrond, Bilbo]
