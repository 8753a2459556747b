name: Mothership
description: Its drones go ahead, over anything, and cost nothing to lose.
key: m
shape: "<MM>"
hp: 220
sight: 11
modules: [treads, drone-bay, drone-bay, machine-gun, standoff]
