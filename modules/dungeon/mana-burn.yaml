name: mana burn
kind: effect
