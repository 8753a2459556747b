name: sickness
kind: effect
