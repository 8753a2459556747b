right:
  - crawler:
      add:
        - state rise:
            - goal = at(x(here), 0)
            - while y(here) == 0 go listen
        - state listen:
            - if elapsed == 2:
                - t0 = t1
                - t1 = t2
                - t2 = t3
                - t3 = t4
                - t4 = t5
                - t5 = t6
                - t6 = team.near
                - row = y(here)
                - goal = offset(here, 0, 1)
                - while row == 6 go solve
            - while elapsed > 2 and y(here) != row go listen
        - state solve:
            - u2 = t1 - t0
            - u4 = t5 - t6
            - u3 = t3 - u2 - u4
            - u1 = t2 - u2 - u3
            - u5 = t4 - u3 - u4
            - belt = t0 - u1 + 4 * (u1 + 4 * (u2 + 4 * (u3 + 4 * (u4 + 4 * (u5 + 4 * (t6 - u5)))))) - belt
            - rest = belt
            - row = 0
            - lane = x(here) + 2 + (x(here) == 13)
            - go pick
        - state pick:
            - while rest % 4 == 0 go cross
            - rest = rest / 4
            - row = row + 1
        - state cross:
            - goal = at(y(here) == row and lane or x(here), row)
            - while x(here) == lane and lane < 15 go rise
  - crawler:
      add:
        - still = (here == spot) * (still + 1)
        - while still == 2:
            - while step == 0 copy -belt -> belt
            - belt = belt + team.near * ((step == 0) * 3121 + (step == 1) * -3120 + (step == 2) * 3 + (step == 3) * 3133 + (step == 4) * -3072 + (step == 5) * 195 + (step == 6) * 3901)
            - step = (step + 1) % 9
            - still = 0
            - lane = lane + (step == 0) * 2
        - gap = belt % 4 and (belt / 4 % 4 and (belt / 16 % 4 and (belt / 64 % 4 and (belt / 256 % 4 and (belt / 1024 % 4 and 6 or 5) or 4) or 3) or 2) or 1)
        - spot = at(3 + lane + (step == 8) * (2 + lane / 10), step < 7 and step or (step > 6) * gap)
        - goal = spot
wrong:
  - crawler:
      add:
        - order move(at(17, 3))
  - crawler:
      add:
        - order attackMove(at(17, 3))
  - crawler:
      add:
        - order patrol(at(17, 3))
