name: Scout
description: A fast, far-sighted flyer with no gun. It spots for mortars.
key: s
glyph: s
hp: 25
sight: 7
modules:
  - propeller
  - radar
