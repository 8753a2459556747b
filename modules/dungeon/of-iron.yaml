name: of iron
kind: enchantment
slots: [hand, leg, head]
gives: { blowResist: 30, spellResist: -15 }
