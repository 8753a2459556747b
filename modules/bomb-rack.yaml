name: Bomb rack
description: Lobs a slow, heavy bomb up to two cells while logic writes emit. It needs wings, a cloak or a jump to get there.
kind: emitter
tier: 2
cost: 52
mass: 3
action: blast
damage: 100
splash: 2
reload: 4
range: 2
shotSpeed: 3
