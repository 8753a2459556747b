name: Mason
description: every enemy is dead, and no wall broken
kind: bonus
icon: "[]"
points: 20000
secret: noWallBroken
