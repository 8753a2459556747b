name: Bastion
description: A dearer turret that tier 1 cannot outrange. Mortars, siege tanks and aircraft break it.
shape: |
  ╔╨╨╗
  ╚══╝
key: b
hp: 460
armor: 3
sight: 9
modules: [fortress-gun, machine-gun]
