name: Brawler
description: Slow, fat and cheap. It shreds anything unarmoured, and can barely scratch a tank.
key: b
glyph: B
hp: 190
sight: 6
modules: [legs, machine-gun, machine-gun]
