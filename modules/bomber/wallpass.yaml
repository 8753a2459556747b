name: Wall pass
description: you walk through walls
kind: bonus
icon: "W>"
grants: wallpass
summons: jelly
