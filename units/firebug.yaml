name: Firebug
description: A bomb on wheels. It runs at the first enemy that it sees.
key: e
glyph: b
hp: 70
sight: 7
modules: [wheels, demolition-charge, ram]
