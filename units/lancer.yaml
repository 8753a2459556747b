name: Lancer
description: A sniper on wheels, which keeps its distance.
key: l
glyph: L
hp: 155
sight: 9
modules: [wheels, railgun, dynamo, standoff]
