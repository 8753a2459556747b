right:
  - bomber:
      modules:
        - { use: bomb, at: aim }
        - aim = middle(enemies)
        - emit = count(enemies, distance(it, aim) > 2) == 0
  - bomber:
      modules:
        - { use: bomb, at: aim }
        - aim = middle(enemies)
        - emit = count(enemies, distance(it, aim) <= 2) == count(enemies)
wrong:
  - bomber:
      modules:
        - { use: bomb, at: aim }
        - aim = middle(enemies)
        - emit = count(enemies, distance(it, aim) <= 2) >= 3
