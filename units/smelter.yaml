name: Smelter
description: Makes ore when the fields are gone.
shape: |
  ╔◆◆╗
  ╚══╝
hp: 300
sight: 4
modules: [crucible]
