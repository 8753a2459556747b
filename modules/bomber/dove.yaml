name: Dove
description: you found the exit before your first kill
kind: bonus
icon: "vv"
points: 10000
secret: exitUnbloodied
