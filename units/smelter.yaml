name: Smelter
description: Makes ore when the fields are gone.
key: o
shape: |
  ╔◆◆╗
  ╚══╝
hp: 300
sight: 4
modules: [crucible]
