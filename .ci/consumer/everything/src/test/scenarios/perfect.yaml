game: bowling
games:
  - {rolls: 12x10, expect: {score: 300}}
