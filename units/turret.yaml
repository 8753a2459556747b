name: Turret
description: Holds ground against anything but aircraft and mortars.
shape: |
  ┌╨─┐
  └──┘
hp: 420
armor: 3
sight: 9
modules: [cannon, machine-gun]
