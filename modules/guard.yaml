name: Guard
description: Goes after enemies near where it was left, and then goes back.
kind: circuit
ports: { leash: 8, close: 3, busy: busy }
logic:
  - while busy or not post copy here -> post
  - state watch:
      - while distance(post) > leash go return
      - while enemy and not busy:
          - goal = distance(enemy) > close and enemy
      - else while distance(post) > 1 copy post -> goal
  - state return:
      - while distance(post) > 1 copy post -> goal
      - else go watch
