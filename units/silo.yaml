name: Silo
description: Strikes any place on the map, once a minute.
key: s
shape: |
  ┌─╱╲─┐
  └SILO┘
hp: 600
armor: 1
sight: 5
modules: [missile-rack]
