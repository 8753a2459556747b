name: Gnat
description: The drone that comes out of a drone bay.
glyph: "'"
hp: 40
sight: 6
buildable: false
modules: [rotor, machine-gun]
