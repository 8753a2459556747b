name: of warding
kind: enchantment
slots: [hand, leg, head]
gives: { spellResist: 35, blowResist: -10 }
