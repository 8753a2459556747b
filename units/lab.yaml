name: Lab
description: "Unlocks tier 2: mortars, lancers and gunships."
shape: |
  ╭─○──╮
  ╰LAB─╯
hp: 500
armor: 1
sight: 7
modules: [test-rig]
