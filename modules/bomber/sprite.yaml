kind: sprite
moving:
  - ["(@@)", "(  )"]
