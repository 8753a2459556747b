name: Immortal
description: nothing can hurt you, for a while
kind: bonus
icon: "!!"
grants: immortal
lasts: 30
summons: coin
