name: Propeller
description: Flies fast, with next to nothing on board.
kind: engine
drive: air
cost: 34
power: -4
speed: 6
thrust: 2
lifts: 4.5
