name: Retreat
description: Goes home when badly hurt, and stays until it is mended.
kind: circuit
ports: { below: 35, until: 90 }
logic:
  - fleeing = health < below or (fleeing and health < until)
  - while fleeing copy home -> goal
