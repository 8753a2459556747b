name: Dozer blade
description: Digs in, for a third less damage. It is slow to get out again.
kind: deploy
cost: 6
mass: 3
takes: 1
entrenches: true
