name: Timer
description: Rings every so often.
kind: timer
every: 1
