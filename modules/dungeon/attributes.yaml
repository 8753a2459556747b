name: a curse
kind: effect
