name: Ram
description: Runs at the nearest enemy on the ground, and sets off a charge beside it.
kind: circuit
ports: { detonate: detonate }
logic:
  - prey = nearest(enemies, not flies(it))
  - while prey copy prey -> goal
  - detonate = distance(prey) <= 1
