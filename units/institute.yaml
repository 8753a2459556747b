name: Institute
description: "Unlocks tier 3: juggernauts."
shape: |
  ╭○──○╮
  ╰INST╯
hp: 600
armor: 1
sight: 7
modules: [think-tank]
