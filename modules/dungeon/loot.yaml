kind: loot
