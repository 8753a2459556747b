right:
  - ranger:
      add:
        - order move(lowest(points, travel(it), holder(it) != 1))
  - ranger:
      add:
        - order move(nearest(points, travel(it) < 999 and holder(it) != 1))
wrong:
  - ranger:
      add:
        - order move(nearest(points, holder(it) != 1))
