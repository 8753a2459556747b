name: EMP charge
description: Stuns every enemy close by. The trouble is getting there.
kind: burst
tier: 2
cost: 8
mass: 2
power: -3
condition: stunned
on: enemies
radius: 3
lasts: 2.5
reload: 20
when: enemy-near
