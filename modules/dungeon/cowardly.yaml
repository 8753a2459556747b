kind: behaviour
temper: cowardly
