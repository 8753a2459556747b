right:
  - miner:
      add:
        - field = nearest(fields)
        - while field and not count(buildings, distance(it, field) <= 4) and not doing(self, build):
            - order build(design(depot), site(design(depot), field))
  - miner:
      add:
        - field = nearest(fields)
        - while distance(field, home(field)) > 4 and doing(self, harvest) order build(design(depot), site(design(depot), field))
  - miner:
      add:
        - while cargo and distance(home) > 5 and not doing(self, build) order build(design(depot), site(design(depot), here))
wrong:
  - miner:
      add:
        - if ticks > 2 order build(design(depot), site(design(depot), nearest(fields)))
