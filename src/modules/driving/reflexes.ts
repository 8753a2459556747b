import { taskOf } from '../../sim/orders/Order';

/** An attack-move to where shots came from. Its detail is the shooter's id. */
export const ANSWER = 12;
/** Its detail is the tick on which the unit dares to go back, once it is in its refuge. */
export const FLEE = 13;
/** An attack-move back to where a unit stood idle. */
export const RETURN = 14;

/** An attack-move to an enemy building that shuts its way. Its detail is the building's id. */
export const BREACH = 15;

export const REFLEXES = [
  taskOf({
    type: 'attackMove',
    code: BREACH,
    doing: 'breaking through',
    isFight: true,
    isReflex: true,
    places: ['target'],
  }),
  taskOf({ type: 'attackMove', code: RETURN, doing: 'going back', isFight: true, places: ['target'] }),
  taskOf({
    type: 'attackMove',
    code: ANSWER,
    doing: 'answering fire',
    isFight: true,
    isReflex: true,
    places: ['target'],
  }),
  taskOf({ type: 'move', code: FLEE, doing: 'running from fire', isReflex: true, places: ['target'] }),
];
