name: Hit and run
description: Falls back while its gun reloads, and comes again when it is nearly ready.
kind: circuit
ports: { over: 40, reloading: reloading }
logic:
  - while reloading > over and enemy and not goal copy away(enemy) -> goal
