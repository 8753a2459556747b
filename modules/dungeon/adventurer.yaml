kind: adventurer
