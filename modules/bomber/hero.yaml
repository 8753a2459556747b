kind: hero
speed: 3.75
lays: bomb
