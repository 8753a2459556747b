name: Stepper
description: Walks the way that the cell direction says, from 1 for north round to 8.
kind: stepper
