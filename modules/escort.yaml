name: Escort
description: Stays beside the dearest fighter in sight. For a unit that shields or hides others.
kind: circuit
ports: { within: 2 }
logic:
  - ward = highest(friends, cost(it), armed(it) and mobile(it) and type(it) != type(self) and (doing(self, idle) or (doing(self, attackMove) and (doing(it, attackMove) or doing(it, attack))) or (doing(self, patrol) and enemy)))
  - while ward and distance(ward) > within copy ward -> goal
