kind: behaviour
temper: aggressive
