name: a daze
kind: effect
