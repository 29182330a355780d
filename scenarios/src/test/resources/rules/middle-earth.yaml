name: A catalogue from a file, replaced in turn
game: middle-earth
catalogue: ../armoury.yaml
items:
  Magic: {attack: 3}
  staff: {kind: weapon, attack: 2d6}
  curse: {attack: d4-3, defense: -9}
characters:
  - {name: Ent, species: ent, items: [magic-staff, {Power Glove: [opal]}]}
  - {name: Troll, species: troll, attack: 0, born-with: [club]}
  - {name: Cursed, health: 1, items: [curse]}
expect:
  characters:
    Ent: {attack-dice: 2d6+1d4+9, attack: 18.5, attack-min: 12, attack-max: 25, items: [club, magic-staff, power-glove], gems: [opal]}
    Troll: {attack: 1, items: [club]}
    Cursed: {attack: 0.25, attack-min: 0, defense: 0}
---
name: A refused step changes nothing
game: middle-earth
items: {wall: {defense: 99980}}
characters:
  - {name: A, species: wizard, items: [staff, wall]}
  - {name: B, health: 1, items: [robe]}
steps:
  - give: {from: A, to: B, items: [staff, bow]}
    expect: {error: not-owned, characters: {A: {items: [magic, staff, wall]}, B: {items: [robe]}}}
  - {give: {from: A, to: A, items: [ruby]}, expect: {error: same-character}}
  - {give: {from: A, to: B, items: [bow, magic, ruby]}, expect: {error: loose-gem}}
  - {combine: {character: A, into: magic-staff}, expect: {error: innate-item}}
  - {give: {from: B, to: A, items: [robe]}, expect: {error: past-limit, characters: {B: {items: [robe]}}}}
  - {equip: {character: B, items: [bow]}, expect: {error: null, characters: {B: {items: [robe, bow]}}}}
  - {fight: [A, B], expect: {loser: B, alive: [A]}}
tournament:
  expect: {champion: A, matches: 0, places: {A: 1, B: null}}
---
name: Merges give way to any spelling of a key, and names stay as typed
game: middle-earth
x-base: &base {health: 5, hit_chance: 2%, attack: 1}
x-strong: &strong {attack: 9}
characters:
  - {<<: [*strong, *base], name: Null, hitChance: 100%}
  - {<<: *base, name: "Zoe\u0308"}
steps:
  - {fight: [Null, Zoë], expect: {winner: Null, strikes: 1, loser: Zoë}}
