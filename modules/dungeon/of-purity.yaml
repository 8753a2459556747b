name: of purity
kind: enchantment
slots: [hand, leg, head]
floors: [4]
gives: { curseResist: 70 }
