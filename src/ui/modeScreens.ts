/** Each mode's entry in the main menu, and its screens, which the first frame does not wait for. */
export const MODE_SCREENS = [
  { label: 'Skirmish', hint: 'Build a base and fight the AI', load: () => import('./skirmish/screens') },
  { label: 'Bomber', hint: 'An arcade game of bombs and mazes', load: () => import('./bomber/screens') },
  { label: 'Dungeon', hint: 'A roguelike, played in turns', load: () => import('./dungeon/screens') },
];
