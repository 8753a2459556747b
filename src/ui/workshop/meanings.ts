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
