name: Gate
description: Takes your units round it, unless they are deployed, to any place that your team sees.
key: g
shape: |
  ╭GG╮
  ╰──╯
hp: 500
armor: 1
sight: 8
modules: [heavy-treads, warp-core, reactor]
