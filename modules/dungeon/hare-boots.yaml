name: Hare Boots
description: Quick, and thin-skinned.
kind: enchantment
unique: true
slots: [leg]
favours: [luck]
gives: { slowness: -1, stamina: [-1, -0.2] }
