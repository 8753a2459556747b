name: Trapper
description: Glues down what would run or close in, and shells it.
key: q
glyph: g
hp: 190
sight: 8
modules: [wheels, wheels, glue-gun, cannon, standoff]
