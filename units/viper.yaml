name: Viper
description: Empties its rockets from afar, and runs while it reloads.
key: y
glyph: v
hp: 130
sight: 8
modules: [wheels, salvo-pod, hit-and-run]
