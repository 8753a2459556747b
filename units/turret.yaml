name: Turret
description: Holds ground against anything but aircraft and mortars.
key: t
shape: |
  ┌╨─┐
  └──┘
hp: 420
armor: 3
sight: 9
modules: [cannon, machine-gun]
