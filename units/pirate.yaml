name: Pirate
description: Takes enemies over, the sooner the more they are hurt.
key: p
glyph: P
hp: 240
sight: 7
modules: [legs, legs, hijacker]
