name: 3. Groups
description: Two armies on two keys, a factory that feeds one, and a point to hold.
next: tutorial-4
terrain: |
  ....^^^^..................^^^^^......+++++..
  .....^^.....................^^......+++*+++.
  ....................................+++++++.
  ......................................+++...
  ............................................
  ...............############.................
  ..............################.........###..
  ..............#################.......#####.
  ...............###############.........###..
  .................##########.................
  ............................................
  ............................................
  ..~~~.......................................
  ~~~~~~......................^^^.............
  ~~~~~~~~...................^^^^^............
units:
  - { unit: light-tank, player: 1, at: [[8, 2], [9, 3], [8, 4]] }
  - { unit: raider, player: 1, at: [[8, 10], [9, 11], [8, 12], [10, 10]] }
  - { unit: factory, player: 1, at: [1, 6] }
objectives:
  - text: Put the tanks in a group
    message: With the cursor on a T, press {select} twice to take all like it. Then press {bindGroup} and [1].
    do: group
  - text: Put the raiders in another
    message: Do the same with an r, and bind them to [2]. The bar at the bottom shows your groups.
    do: twoGroups
  - text: Destroy both watchtowers
    message: One is at the end of each road. [1] selects the tanks, and [1] again jumps to them. Send each group with {attackMove}; a capital queues an order.
    units: [{ unit: watchtower, player: 2, at: [[24, 2], [24, 12]] }]
    destroy: watchtower
  - text: Add the factory to a group
    message: Select it with {building}, then press {addToGroup} and [1]. All that it makes will join that group.
    do: groupFactory
  - text: Have five tanks
    message: Press [1], {build} and [t] twice. A capital [T] would go on making them for as long as the ore lasts.
    give: 50
    have: light-tank
    count: 5
  - text: Destroy the turret
    message: It is east of the rock. [1] now takes the new tanks too. If you are attacked while you look elsewhere, {alert} jumps there, and {log} lists what happened.
    units: [{ unit: turret, player: 2, at: [34, 7] }]
    destroy: turret
  - text: Take the point on the hill
    message: "{zoom} zooms out. Keep a fighter by the point for ten seconds. Points pay ore and win matches, and high ground hides you from below."
    mark: [39, 2]
    hold: 1
