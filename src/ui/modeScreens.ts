/** By each mode's name: its entry in the main menu, and its screens, which the first frame does not wait for. */
export const MODE_SCREENS = {
  skirmish: { label: 'Skirmish', hint: 'Build a base and fight the AI', load: () => import('./skirmish/screens') },
  bomber: { label: 'Bomber', hint: 'An arcade game of bombs and mazes', load: () => import('./bomber/screens') },
  dungeon: { label: 'Dungeon', hint: 'A roguelike, played in turns', load: () => import('./dungeon/screens') },
};
