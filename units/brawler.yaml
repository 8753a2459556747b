name: Brawler
description: Slow, fat and cheap. It shreds anything unarmoured, and can barely scratch a tank.
glyph: B
hp: 180
sight: 6
modules: [legs, machine-gun, machine-gun]
