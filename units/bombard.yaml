name: Bombard
description: Shells all that your team sees within 22 cells, and is helpless close to.
key: b
shape: |
  ▛╲╲▜
  ▙BB▟
hp: 560
sight: 20
modules: [heavy-treads, siege-gun, standoff]
