kind: special
