name: Triage
description: Has a unit with a repair module mend the dearest hurt unit in sight first.
kind: circuit
logic:
  - order repair(highest(friends, cost(it), mobile(it) and health(it) < 100))
