species:
  ent: {health: 200, attack: 5, born-with: [club], healing: 7}
items:
  club: {kind: weapon, attack: 1}
gems:
  opal: {attack: d4, defense: 5}
