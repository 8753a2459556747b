name: Domino
description: three bombs went off as one
kind: bonus
icon: "::"
points: 3000
secret: chainOfThree
