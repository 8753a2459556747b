name: 1. Move and fight
description: The cursor, selecting, moving and attacking.
next: tutorial-2
terrain: |
  ####......^^^^^.....######........^^^^......
  ##.........^^^^^.....#####.........^^^......
  ............^^^.......###...................
  ........................................##..
  ........................................###.
  .........................................#..
  ............................................
  ............................................
  ............................................
  ......................~~~...................
  ..^^.................~~~~~..................
  .^^^^................~~~~~~.........^^......
  ^^^^^^..............~~~~~~~........^^^^..###
  ^^^^^^^............~~~~~~~~~......^^^^^^####
units:
  - { unit: light-tank, player: 1, at: [5, 6] }
objectives:
  - text: Select your tank
    message: The brackets are your cursor, and the arrows move it. Put it on or near the blue T, and press {select}.
    do: select
  - text: Drive to the X
    message: Move the cursor to the X and press {order}. {farLeft}, {farUp}, {farDown} and {farRight} go five cells at a time.
    reach: [16, 6]
  - text: Select all three tanks
    message: Two more have come. {army} takes your whole army. For just some, press {box}, stretch the box, and press {order}.
    units: [{ unit: light-tank, player: 1, at: [[14, 4], [14, 8]] }]
    do: selectSeveral
  - text: Destroy the watchtower
    message: "{enemy} jumps the cursor to the nearest enemy. With it there, {order} attacks."
    units: [{ unit: watchtower, player: 2, at: [21, 6] }]
    destroy: watchtower
  - text: Fight your way to the X
    message: "{order} on open ground only moves. {attackMove} also fights whatever it meets on the way, so use that when you cannot see ahead."
    units: [{ unit: raider, player: 2, at: [[31, 5], [32, 7], [34, 6]] }]
    reach: [39, 7]
