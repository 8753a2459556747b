right:
  - ball:
      modules:
        - spin
        - stepper
        - if 1 copy 3 -> direction
        - while blocked copy (direction + 2) % 8 -> direction
  - ball:
      modules:
        - spin
        - stepper
        - direction = ((direction or 3) + 2 * blocked) % 8
wrong:
  - ball:
      modules:
        - spin
        - stepper
        - if 1 copy 3 -> direction
        - if blocked copy (direction + 2) % 8 -> direction
