name: Escort
description: Stays beside the dearest fighter in sight. For a unit that shields or hides others.
kind: circuit
ports: { within: 2 }
logic:
  - ward = highest(friends, cost(it), armed(it) and mobile(it) and type(it) != type(self) and (doing(self, idle) or not (doing(it, idle) or doing(it, hold))))
  - while ward and distance(ward) > within copy ward -> goal
