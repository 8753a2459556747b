name: Swarm
description: Mills about where it was left, and mobs any enemy in sight.
kind: circuit
ports: { spread: 3, busy: busy }
logic:
  - while busy or not hive copy here -> hive
  - while not busy and not goal copy offset(hive, random(2 * spread + 1) - spread, random(2 * spread + 1) - spread) -> goal
  - while enemy copy enemy -> goal
