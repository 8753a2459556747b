name: Speed
description: you run faster, until you fall
kind: bonus
icon: ">>"
speed: 5
lostOnDeath: true
summons: lantern
