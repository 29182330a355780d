game: coins
tosses: 2
odds:
  expect: {all-heads: {min: 24%, max: 26%}, heads: {median: 1}}
