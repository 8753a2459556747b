right:
  - mortar:
      modules:
        - { use: tube, hold: wait }
        - now = offset(enemy, 0, 0)
        - still = (now == before) * (still + 1)
        - before = now
        - if still == 6:
            - first = first or now
            - trips = trips + 1
            - hash = hash * 16 + 1 + (now == first)
            - while trips == 9:
                - kept = hash
                - since = ticks
                - target = now
            - else while trips > 9 and hash == kept and not period:
                - period = ticks - since
        - flight = 20 * distance(target) / 3 - 3
        - wait = not period or (ticks + flight - since) % period != 0
wrong:
  - mortar:
      modules:
        - { use: tube, hold: wait }
        - now = offset(enemy, 0, 0)
        - still = (now == before) * (still + 1)
        - before = now
        - if still == 6:
            - while not since:
                - since = ticks
                - target = now
            - else while now == target and not period:
                - period = ticks - since
        - flight = 20 * distance(target) / 3 - 3
        - wait = not period or (ticks + flight - since) % period != 0
  - mortar:
      modules:
        - { use: tube, hold: wait }
        - target = ahead(enemy, 100)
        - wait = ticks < 20
