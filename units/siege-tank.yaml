name: Siege tank
description: Anchors itself, and then outranges a turret.
key: i
glyph: S
hp: 260
armor: 1
sight: 12
modules: [treads, railgun, dynamo, outriggers]
