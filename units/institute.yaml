name: Institute
description: "Unlocks tier 3: giants, missiles, warping and ore from nothing."
key: i
shape: |
  ╭○──○╮
  ╰INST╯
hp: 600
armor: 1
sight: 7
modules: [think-tank]
