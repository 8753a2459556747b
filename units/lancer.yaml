name: Lancer
description: A sniper on wheels, which keeps its distance.
key: l
glyph: L
hp: 200
sight: 9
modules: [wheels, wheels, railgun, dynamo, standoff]
