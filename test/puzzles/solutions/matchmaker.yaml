right:
  - gun:
      modules:
        - { use: barrel, hold: wait }
        - full = targeting(target) >= hp(target) / 100
        - while not target or full and age > 1:
            - target = lowest(enemies, 100 * (targeting(it) >= hp(it) / 100) + random(20), it != target) or target
            - age = 0
        - age = age + 1
        - while targeting(target) >= hp(target) / 100 copy ticks -> team.unrest
        - wait = ticks < team.unrest + 4
wrong:
  - gun:
      modules:
        - { use: barrel, hold: wait }
        - while not target or targeting(target) >= hp(target) / 100 and random(2) copy lowest(enemies, random(9)) -> target
        - while targeting(target) >= hp(target) / 100 copy ticks -> team.unrest
        - wait = ticks < team.unrest + 4
  - gun:
      modules:
        - { use: barrel, hold: wait }
        - while not target or targeting(target) >= hp(target) / 100 and random(2) copy lowest(enemies, 9 * (targeting(it) >= hp(it) / 100) + random(9), it != target) or target -> target
        - while targeting(target) >= hp(target) / 100 copy ticks -> team.unrest
        - wait = ticks < team.unrest + 4
  - gun:
      modules:
        - { use: barrel, hold: wait }
        - while not target and (count(enemies, targeting(it) < hp(it) / 100) == 1 or ticks > 12 + rank) copy nearest(enemies, targeting(it) < hp(it) / 100) -> target
        - wait = ticks < 50
