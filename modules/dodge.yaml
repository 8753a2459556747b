name: Dodge
description: Steps away from where a shell that it sees will land.
kind: circuit
ports: { within: 2 }
logic:
  - threat = nearest(shots)
  - while distance(threat) <= within and not goal copy away(threat) -> goal
