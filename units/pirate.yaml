name: Pirate
description: Stuns an enemy, and takes it over.
key: p
glyph: P
hp: 230
sight: 7
modules: [treads, hijacker, stunner, dynamo]
