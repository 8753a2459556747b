name: of leeching
kind: enchantment
slots: [weapon]
floors: [3]
gives: { drain: 20 }
