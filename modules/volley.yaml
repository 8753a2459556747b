name: Volley
description: Shoots the enemy in range that is nearest to death, but none that shots in flight will kill.
kind: circuit
logic:
  - reach = range(self)
  - target = lowest(enemies, hp(it) - incoming(it), distance(it) <= reach and canHit(self, it) and incoming(it) < hp(it))
