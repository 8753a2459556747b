name: scroll of sleep
description: Rest, run, or fight them one by one.
kind: supply
glyph: "?"
radius: 4
on: foes
sleep: 150
