description: Raised by the lich. Blows shatter it.
glyph: x
hp: 1
sight: 0
modules:
  - { use: creature, talent: strength, slowness: 11 }
  - { use: aggressive, from: 1000 }
  - { use: special, gives: { blowResist: -50, burnResist: 100 } }
