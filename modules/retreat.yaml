name: Retreat
description: Goes home when badly hurt, and stays until it is mended. With no depot, it then turns back.
kind: circuit
ports: { below: 35, until: 90 }
logic:
  - if health < below copy 1 -> fleeing
  # With no depot, home is only a place, where nothing mends it.
  - while health >= until or (not type(home) and distance(home) <= 1) copy 0 -> fleeing
  - while fleeing copy home -> goal
