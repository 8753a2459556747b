name: Warden
description: Shields the army round it, and shoots down shells.
key: w
glyph: O
hp: 200
sight: 7
modules: [treads, dome, point-defence, dynamo, escort]
