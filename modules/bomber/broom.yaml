name: Broom
description: not a wall is left
kind: bonus
icon: "=E"
points: 5000
secret: everyWallBroken
