name: Stand off
description: Keeps at the edge of its range from enemies that it outranges, and stands up to the rest.
kind: circuit
logic:
  - while distance(enemy) < range(self) and range(enemy) < range(self) and armed(enemy) copy away(enemy) -> goal
