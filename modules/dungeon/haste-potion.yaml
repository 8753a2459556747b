name: potion of haste
description: To outrun or to outfight.
kind: supply
glyph: "!"
effect: { slowness: -3 }
steps: 60
