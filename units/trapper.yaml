name: Trapper
description: Glues down what runs, for its machine gun and its friends.
key: q
glyph: g
hp: 130
sight: 7
modules: [legs, glue-gun, machine-gun, standoff]
