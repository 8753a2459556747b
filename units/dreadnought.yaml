name: Dreadnought
description: A flying fortress, to which cliffs and walls mean nothing.
key: r
shape: |
  ╔DD╗
  ╚══╝
hp: 800
armor: 3
sight: 9
modules: [lift-fans, arc-coil, heat-ray, cannon, cannon, reactor]
