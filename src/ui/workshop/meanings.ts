/** What the designer says of the words that the tables of logic do not explain. */

export const KEYWORD_MEANINGS: Readonly<Record<string, string>> = {
  while: 'while EXPR: runs its lines on each tick on which EXPR holds. Or go on with go, order or copy',
  if: 'if EXPR: runs its lines once each time that EXPR becomes true. Or go on with go, order or copy',
  else: 'else: runs its lines when the "while" above does not hold. So does "else while EXPR:"',
  state: 'state NAME: holds lines that run only in that state. A unit starts in the first',
  go: "go NAME: ends this state's lines, and runs that state's from the next tick",
  order: "order TYPE(...): gives the unit itself an order. A player's orders come first",
  copy: 'copy EXPR -> CELL: writes the value to the cell',
  move: 'move CELL -> CELL: copies the first to the second, and clears it',
  and: 'A and B: whether both hold',
  or: 'A or B: whether either holds',
  not: 'not A: whether A is 0',
};

export const CELL_MEANINGS: Readonly<Record<string, string>> = {
  goal: 'Where its engines take it',
  target: 'What its guns fire at',
  it: 'The member that the query is weighing',
};

export const ORDER_MEANINGS: Readonly<Record<string, string>> = {
  move: 'Goes there, and stops for nothing',
  attackMove: 'Goes there, and fights what it meets on the way',
  patrol: 'Goes to and fro between here and there, and fights what it meets',
  stop: 'Drops its orders',
  hold: 'Stays where it is, and fires at what comes in range',
  attack: 'Chases that enemy and fires at it',
  stance: 'Sets how readily it fights',
  harvest: 'Gathers ore there, and carries it home',
  build: 'Pays for that building, and raises it there',
  assist: "Helps to finish a friend's building",
  demolish: 'Pulls this building down',
  produce: 'Makes one of that design, unless there is a queue',
  repeat: 'Makes that design again and again',
  rally: 'Sends the units that it makes there',
  cancel: 'Stops repeating, or else takes the last unit off its queue',
  refit: 'Has itself changed to that design',
  repair: 'Goes to that friend and repairs it',
  board: 'Gets into that transport',
  unload: 'Sets its passengers down',
  press: 'Presses its button with that key, as if the cursor were there',
};
