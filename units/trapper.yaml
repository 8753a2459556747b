name: Trapper
description: Glues down what runs, for its machine gun and its friends.
glyph: g
hp: 130
sight: 7
modules: [legs, glue-gun, machine-gun]
