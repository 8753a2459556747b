name: regeneration
kind: effect
