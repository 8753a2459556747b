kind: charge
