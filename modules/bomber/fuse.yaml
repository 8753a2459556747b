kind: timer
every: 2.5
repeats: false
