name: Sentry
description: Patrols from where it was left, goes home for repair when hurt, and comes back.
kind: circuit
ports: { below: 50, across: 8, down: 0 }
logic:
  - while commanded or not post copy here -> post
  - state patrol:
      - order patrol(offset(post, across, down))
      - while health < below go mend
  - state mend:
      - order move(home)
      - while health == 100 go return
  - state return:
      - order attackMove(post)
      - while distance(post) <= 1 go patrol
