name: Ripper
description: Jumps on to guns that would keep it at a distance, and saws them up.
key: i
glyph: j
hp: 130
sight: 7
modules: [legs, saw, jump-jets]
