name: Factory
description: Makes units twice as fast as an HQ.
key: f
shape: |
  ┌┬┬┬┬┐
  │FACT│
  └─▄▄─┘
hp: 700
armor: 1
sight: 7
modules: [assembly-line]
