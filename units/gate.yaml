name: Gate
description: Takes the army round it to any place that your team sees.
key: g
shape: |
  ╭GG╮
  ╰──╯
hp: 500
armor: 1
sight: 8
modules: [heavy-treads, warp-core, reactor]
