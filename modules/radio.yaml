name: Radio
description: Says the cell send to the whole team, and writes what it hears to heard.
kind: radio
cost: 5
power: -1
