name: Smoke pots
description: Hide those round them from all but the nearest enemies, for a few seconds or until they fire.
kind: burst
cost: 14
mass: 1
condition: veiled
on: friends
radius: 2
lasts: 5
reload: 25
when: closing
