name: Guard
description: Goes after enemies near where it was left, and then goes back.
kind: circuit
ports: { leash: 8, close: 3, busy: busy }
logic:
  - while busy or not post copy here -> post
  - returning = distance(post) > leash or (returning and distance(post) > 1)
  - chasing = not busy and not returning and enemy != 0
  - while chasing and distance(enemy) > close copy enemy -> goal
  - if chasing and distance(enemy) <= close copy 0 -> goal
  - while not busy and not chasing and distance(post) > 1 copy post -> goal
