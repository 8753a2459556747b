name: Scout
description: Roams the map when it has no orders, and shies away from enemies.
kind: circuit
ports: { roam: 20, within: 6, busy: busy }
logic:
  - while not busy and not goal copy offset(here, random(2 * roam + 1) - roam, random(2 * roam + 1) - roam) -> goal
  - while not busy and distance(enemy) < within copy away(enemy) -> goal
