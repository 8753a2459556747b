name: Lab
description: "Unlocks tier 2: aircraft, long guns, shields, drones and capture."
key: l
shape: |
  ╭─○──╮
  ╰LAB─╯
hp: 500
armor: 1
sight: 7
modules: [test-rig]
