name: maiming
kind: effect
