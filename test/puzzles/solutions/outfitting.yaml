right:
  - hull:
      modules: [skirt, rockets, mast, battery, beat]
  - hull:
      modules:
        - skirt
        - rockets
        - mast
        - battery
        - order attackMove(at(23, 5))
  - hull:
      modules:
        - skirt
        - rockets
        - tower
        - dynamo
        - order attackMove(enemy or at(23, 5))
wrong:
  - hull:
      modules:
        - skirt
        - rockets
        - order attackMove(at(23, 5))
  - hull:
      modules:
        - wheels
        - rockets
        - mast
        - order attackMove(at(23, 5))
  - hull:
      modules:
        - skirt
        - cannon
        - mast
        - order attackMove(at(23, 5))
  - hull:
      modules:
        - skirt
        - carbine
        - plate
        - plate
        - order attackMove(at(23, 5))
