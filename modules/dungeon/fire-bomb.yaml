name: fire bomb
description: Keep your distance.
kind: supply
glyph: "*"
frequency: 12
at: target
range: 6
radius: 1
effect: { burn: [4, 0.8] }
steps: 40
