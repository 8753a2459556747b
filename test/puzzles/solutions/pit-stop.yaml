right:
  - tank:
      add:
        - while health < 50 copy home -> goal
        - while health == 100 copy enemy -> goal
  - tank:
      add:
        - while health < 40 copy 1 -> hurt
        - while health == 100 copy 0 -> hurt
        - goal = enemy
        - while hurt copy home -> goal
  - tank:
      add:
        - hurt = health < 35 or hurt and health < 100
        - goal = hurt and home or enemy
  - tank:
      add:
        - goal = health < 40 and home or health == 100 and enemy or goal
wrong:
  - tank:
      add:
        - goal = enemy
        - while health < 50 copy home -> goal
  - tank:
      add:
        - goal = enemy
        - while health < 75 copy home -> goal
