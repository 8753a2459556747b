name: a burn
kind: effect
