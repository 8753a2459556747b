name: of frost
kind: enchantment
slots: [weapon]
when: hit
chance: 40
at: target
effect: { slowness: 3 }
steps: 30
