name: Ripper
description: Jumps on to guns that would keep it at a distance, and saws them up.
key: i
glyph: j
hp: 125
sight: 7
modules: [wheels, saw, jump-jets]
