name: of thorns
kind: enchantment
slots: [hand, leg, head]
gives: { thorns: 50 }
