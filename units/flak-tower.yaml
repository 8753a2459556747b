name: Flak tower
description: Keeps aircraft off.
key: a
glyph: ╳╳
hp: 280
armor: 2
sight: 9
modules: [flak-gun]
