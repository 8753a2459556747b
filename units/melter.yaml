name: Melter
description: Burns through giants and buildings, given a few seconds.
key: e
glyph: E
hp: 420
sight: 7
modules: [legs, legs, heat-ray]
