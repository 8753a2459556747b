name: Button
description: A key of your own.
kind: button
key: q
label: button
