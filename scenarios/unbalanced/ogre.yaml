# The ogre should win about half the time. `scenario odds` says how often it does, and `scenario tune` finds the numbers.
name: Ogre against knight
game: middle-earth
catalogue: none
species:
  ogre: {health: 77, attack: 2d8+5, hit-chance: 60%}
  knight: {health: 48, attack: 1d10+6, defense: 3, hit-chance: 85%}
characters:
  - {name: Ogre, species: ogre}
  - {name: Knight, species: knight}
tournament: {first-strike: coin}
tune:
  species.*.health: {within: 25%}
  species.ogre.hit-chance: {min: 50%, max: 70%, step: 5}
odds:
  expect:
    champion:
      Ogre: {min: 49%, max: 51%}
