name: Kite
description: Backs away from an enemy that comes close, and shoots as it goes.
kind: circuit
ports: { within: 4 }
logic:
  - while distance(enemy) < within copy away(enemy) -> goal
