name: Depot
description: Takes ore at a far field, and mends those near it.
key: d
shape: |
  ┌◆◆┐
  └──┘
hp: 450
armor: 1
sight: 9
modules: [hopper, welder]
