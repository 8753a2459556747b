name: Fire
description: blasts reach a cell further
kind: bonus
icon: "F+"
fire: 1
summons: beaker
