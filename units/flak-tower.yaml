name: Flak tower
description: Keeps aircraft off.
glyph: ╳╳
hp: 280
armor: 2
sight: 9
modules: [flak-gun]
