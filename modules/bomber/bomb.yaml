name: Bomb
description: one more at a time
kind: bonus
icon: "B+"
bombs: 1
summons: balloon
