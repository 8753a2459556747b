name: Flak truck
description: Clears the sky, and is helpless against the ground.
key: f
glyph: X
hp: 120
sight: 9
modules: [wheels, flak-gun]
