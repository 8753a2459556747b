right:
  - mortar:
      add:
        - if enemy copy n + 1 -> n
        - while ticks > 200 copy at(20, n) -> target
  - mortar:
      add:
        - if enemy copy n + 1 -> n
        - while enemy copy ticks -> seen
        - while n and ticks > seen + 11 copy at(20, n) -> target
wrong:
  - mortar:
      add:
        - while enemy copy n + 1 -> n
        - while ticks > 200 copy at(20, n / 8) -> target
