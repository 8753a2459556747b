name: of embers
kind: enchantment
slots: [weapon]
when: hit
at: target
effect: { burn: [1, 0.2] }
steps: 20
