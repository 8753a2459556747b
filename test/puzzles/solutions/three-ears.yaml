right:
  - driller:
      modules:
        - { use: charge, at: aim }
        - a = nearest(buildings, type(it) == design(ear-a))
        - b = nearest(buildings, type(it) == design(ear-b))
        - c = nearest(buildings, type(it) == design(ear-c))
        - ux = x(b) - x(a)
        - uy = y(b) - y(a)
        - vx = x(c) - x(a)
        - vy = y(c) - y(a)
        - p = team.a * (team.a - 1) - team.b * (team.b - 1) + ux * ux + uy * uy
        - q = team.a * (team.a - 1) - team.c * (team.c - 1) + vx * vx + vy * vy
        - d = 2 * (ux * vy - uy * vx)
        - guess = offset(a, (2 * (p * vy - q * uy) / d + 101) / 2 - 50, (2 * (q * ux - p * vx) / d + 101) / 2 - 50)
        - aim = offset(guess, ticks % 3 - 1, ticks / 3 % 3 - 1)
        - emit = ticks > 5 and distance(aim, a) == team.a and distance(aim, b) == team.b and distance(aim, c) == team.c
wrong:
  - driller:
      modules:
        - { use: charge, at: aim }
        - a = nearest(buildings, type(it) == design(ear-a))
        - b = nearest(buildings, type(it) == design(ear-b))
        - c = nearest(buildings, type(it) == design(ear-c))
        - ux = x(b) - x(a)
        - uy = y(b) - y(a)
        - vx = x(c) - x(a)
        - vy = y(c) - y(a)
        - p = team.a * (team.a - 1) - team.b * (team.b - 1) + ux * ux + uy * uy
        - q = team.a * (team.a - 1) - team.c * (team.c - 1) + vx * vx + vy * vy
        - d = 2 * (ux * vy - uy * vx)
        - guess = offset(a, (2 * (p * vy - q * uy) / d + 101) / 2 - 50, (2 * (q * ux - p * vx) / d + 101) / 2 - 50)
        - aim = guess
        - emit = ticks > 5 and team.a
  - driller:
      modules:
        - { use: charge, at: aim }
        - a = nearest(buildings, type(it) == design(ear-a))
        - b = nearest(buildings, type(it) == design(ear-b))
        - c = nearest(buildings, type(it) == design(ear-c))
        - aim = at(ticks % 24, ticks / 24 % 11)
        - emit = ticks > 5 and distance(aim, a) == team.a and distance(aim, b) == team.b and distance(aim, c) == team.c
