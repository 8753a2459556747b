name: Salvage arm
description: Gets half of a unit's price back from its wreck, so the field pays whoever holds it.
kind: salvager
cost: 25
mass: 2
power: -1
share: 50
range: 3
