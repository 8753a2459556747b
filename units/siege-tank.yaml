name: Siege tank
description: Anchors itself, and then outranges a turret.
key: y
glyph: S
hp: 220
armor: 2
sight: 9
modules: [treads, cannon, outriggers]
