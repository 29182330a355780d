name: Tuesday doubles
game: bowling
handicap: {base: 220, percent: 90}
players:
  - {name: Ana, entering-average: 150, team: Reds}
  - {name: Bo, entering-average: 185, team: Reds}
  - {name: Cy, entering-average: 130, team: Blues}
  - {name: Di, entering-average: 205, team: Blues}
games:
  - player: Ana
    marks: X 7/ 9- X -8 8/ -6 X X X81
    expect: {score: 167, score-with-handicap: 230}
  - player: Bo
    marks: X X X 72 (8)/ F9 X 7/ 9- XX8
    expect: {score: 180, splits: 1, fouls: 1}
  - player: Cy
    leaves: 7-10 7 . 5 . 10 10 6-10 . 10 10 . 2-4-5 2 . 4 . .
  - player: Di
    rolls: 10 10 9 1 10 10 10 8 1 10 10 9 1 10
  - name: Baker game
    player: Reds
    bowlers: [Ana, Bo]
    marks: 9/ X 81 X 7/ X 9- X 8/ X9/
  - name: Baker game
    player: Blues
    bowlers: [Cy, Di]
    marks: 72 X 9/ X 8- X X 9/ 63 XXX
expect:
  players: {Ana: {handicap: 63}}
