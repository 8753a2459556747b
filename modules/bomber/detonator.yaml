name: Detonator
description: bombs wait for your key, oldest first
kind: bonus
icon: "D!"
grants: detonator
summons: face
