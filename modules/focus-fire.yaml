name: Focus fire
description: Stays on one enemy until it dies, unless a weaker one comes nearest.
kind: circuit
ports: { within: 6 }
logic:
  - while enemy and (distance(target) > within or hp(enemy) < hp(target)) copy enemy -> target
