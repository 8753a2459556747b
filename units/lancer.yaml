name: Lancer
description: A sniper on wheels, which keeps its distance.
key: l
glyph: L
hp: 130
sight: 9
modules: [wheels, railgun, dynamo, standoff]
