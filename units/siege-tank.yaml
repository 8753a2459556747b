name: Siege tank
description: Anchors itself, and then outranges a turret.
key: i
glyph: S
hp: 230
armor: 3
sight: 9
modules: [treads, cannon, outriggers]
