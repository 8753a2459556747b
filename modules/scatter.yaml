name: Scatter
description: Keeps apart from its friends in a fight, against splash and lightning.
kind: circuit
ports: { apart: 2 }
logic:
  - while enemy and not goal:
      - neighbour = nearest(friends)
      - while distance(neighbour) < apart and random(10) == 0 copy toward(away(neighbour), 2) -> goal
