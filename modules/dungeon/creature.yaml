kind: creature
