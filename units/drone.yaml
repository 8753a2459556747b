name: Drone
description: Comes out of a drone bay.
glyph: "'"
hp: 30
sight: 6
buildable: false
modules: [rotor, machine-gun]
