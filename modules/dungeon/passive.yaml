kind: behaviour
temper: passive
