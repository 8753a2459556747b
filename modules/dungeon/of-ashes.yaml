name: of ashes
kind: enchantment
slots: [hand, leg, head]
floors: [2]
gives: { burnResist: 70 }
