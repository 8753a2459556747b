name: Dreadnought
description: A flying fortress, to which cliffs and walls mean nothing. Badly hurt, it phases out.
key: r
shape: |
  ╔DD╗
  ╚══╝
hp: 1100
armor: 0
sight: 9
modules: [lift-fans, arc-coil, arc-coil, heat-ray, reactor, phase-field, deflector]
