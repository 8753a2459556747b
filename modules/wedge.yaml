name: Wedge
description: Keeps a V behind the oldest of its design, and closes up after a loss.
kind: circuit
ports: { gap: 1, leader: team.leader }
logic:
  - if 1 copy 1 -> dx
  - next = ahead(leader, 40)
  - while next and distance(next, leader) > 0:
      - dx = max(-1, min(1, x(next) - x(leader)))
      - dy = max(-1, min(1, y(next) - y(leader)))
  - while rank == 0:
      - leader = self
      - if 1 copy 0 -> goal
  - else:
      - back = gap * ((rank + 1) / 2)
      - side = rank % 2 and back or -back
      - goal = offset(leader, side * dy - back * dx, -side * dx - back * dy)
