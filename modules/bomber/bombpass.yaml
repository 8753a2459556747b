name: Bomb pass
description: you walk over bombs
kind: bonus
icon: "B>"
grants: bombpass
summons: ghost
