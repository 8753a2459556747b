name: Siege tank
description: Anchors itself, and then outranges a turret.
key: i
glyph: S
hp: 200
armor: 3
sight: 10
modules: [treads, cannon, outriggers]
