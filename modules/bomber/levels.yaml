kind: level-table
levels:
  - { width: 15, height: 11, walls: 22, bonus: bomb, guards: balloon, enemies: { balloon: 3 } }
  - { width: 19, height: 11, walls: 24, bonus: fire, guards: balloon, enemies: { balloon: 3, beaker: 1 } }
  - { width: 19, height: 11, walls: 30, bonus: speed, guards: balloon, enemies: { balloon: 2, beaker: 2, lantern: 1 } }
  - { width: 21, height: 11, walls: 30, bonus: fire, guards: beaker, enemies: { balloon: 1, beaker: 2, lantern: 2 } }
  - { width: 23, height: 11, walls: 30, bonus: bomb, guards: beaker, enemies: { beaker: 2, lantern: 2, face: 1 } }
  - {
      width: 23,
      height: 13,
      walls: 32,
      bonus: detonator,
      guards: beaker,
      enemies: { beaker: 2, lantern: 2, face: 1, jelly: 1 },
    }
  - { width: 25, height: 13, walls: 32, bonus: bomb, guards: lantern, enemies: { beaker: 3, face: 2, jelly: 1 } }
  - { width: 25, height: 13, walls: 32, bonus: speed, guards: lantern, enemies: { lantern: 3, face: 2, ghost: 1 } }
  - {
      width: 27,
      height: 13,
      walls: 34,
      bonus: bombpass,
      guards: lantern,
      enemies: { beaker: 3, face: 2, jelly: 2, ghost: 1 },
    }
  - {
      width: 27,
      height: 13,
      walls: 34,
      bonus: immortal,
      guards: face,
      enemies: { beaker: 3, face: 2, ghost: 2, bear: 1 },
    }
  - {
      width: 29,
      height: 13,
      walls: 34,
      bonus: fire,
      guards: face,
      enemies: { lantern: 3, face: 3, ghost: 2, jelly: 1 },
    }
  - { width: 29, height: 13, walls: 36, bonus: bomb, guards: face, enemies: { beaker: 2, face: 2, ghost: 3, bear: 1 } }
  - {
      width: 31,
      height: 13,
      walls: 36,
      bonus: wallpass,
      guards: ghost,
      enemies: { lantern: 2, jelly: 3, ghost: 2, bear: 2 },
    }
  - { width: 31, height: 13, walls: 36, bonus: speed, guards: ghost, enemies: { face: 4, ghost: 2, bear: 3 } }
  - {
      width: 31,
      height: 15,
      walls: 36,
      bonus: immortal,
      guards: ghost,
      enemies: { beaker: 3, ghost: 3, bear: 3, coin: 1 },
    }
  - { width: 31, height: 15, walls: 38, bonus: fire, guards: bear, enemies: { face: 3, jelly: 3, ghost: 3, bear: 3 } }
  - { width: 33, height: 15, walls: 38, bonus: bomb, guards: bear, enemies: { lantern: 3, ghost: 5, bear: 3, coin: 1 } }
  - { width: 33, height: 17, walls: 38, bonus: speed, guards: bear, enemies: { face: 4, ghost: 3, bear: 4, coin: 2 } }
  - {
      width: 35,
      height: 17,
      walls: 40,
      bonus: immortal,
      guards: coin,
      enemies: { jelly: 4, ghost: 4, bear: 4, coin: 2 },
    }
  - {
      width: 35,
      height: 19,
      walls: 40,
      bonus: firepass,
      guards: coin,
      enemies: { face: 4, ghost: 4, bear: 5, coin: 3 },
    }
  - { width: 37, height: 19, walls: 40, bonus: bomb, guards: coin, enemies: { jelly: 4, ghost: 5, bear: 5, coin: 4 } }
  - { width: 39, height: 21, walls: 35, bonus: speed, guards: coin, enemies: { face: 5, ghost: 5, bear: 6, coin: 5 } }
  - { width: 41, height: 21, walls: 30, bonus: fire, guards: coin, enemies: { ghost: 7, bear: 8, coin: 6 } }
  - { width: 41, height: 21, walls: 25, bonus: immortal, guards: coin, enemies: { bear: 8, coin: 12 } }
