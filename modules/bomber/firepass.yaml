name: Fire pass
description: blasts cannot hurt you
kind: bonus
icon: "F>"
grants: firepass
summons: bear
