name: Hornet
description: Empties its rockets from afar, and runs while it reloads.
glyph: n
hp: 80
sight: 8
modules: [wheels, salvo-pod, hit-and-run]
