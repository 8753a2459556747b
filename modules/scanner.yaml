name: Scanner
description: Finds what a unit's logic asks for.
kind: sensor
cost: 4
find: nearest-enemy
