name: Hedgehog Mail
description: Stand still and let them come.
kind: enchantment
unique: true
slots: [hand]
favours: [stamina]
gives: { thorns: 100, blowResist: 25, slowness: 1 }
