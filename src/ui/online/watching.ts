import type { MenuItem } from '../menus/Menu';

export const watchingName = (isLive: boolean): string => (isLive ? 'live' : 'two minutes late');

/** For whoever makes a game. */
export const watchingItem = (choice: { isLive: boolean }): MenuItem => ({
  label: 'Watchers see it',
  hint: 'Live, anyone who can join could look under the fog from a second terminal.',
  value: () => watchingName(choice.isLive),
  change() {
    choice.isLive = !choice.isLive;
  },
});
