right:
  - mortar:
      add:
        - while last and attacker and attacker != last:
            - target = offset(attacker, x(attacker) - x(last), y(attacker) - y(last))
        - last = attacker or last
  - mortar:
      add:
        - target = last and attacker != last and at(2 * x(attacker) - x(last), 2 * y(attacker) - y(last))
        - last = attacker
wrong:
  - mortar:
      add:
        - target = attacker
