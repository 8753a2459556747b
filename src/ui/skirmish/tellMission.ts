import type { Gesture } from '../../content/maps/Mission';
import { DIGITS } from '../../control/PlayerData';
import type { Scene } from './Scene';

/** What a player does with the cursor and the groups is no part of the match, so a mission that asks for it must be told. */
export function tellMission({ view, data, inspector, controls }: Scene): void {
  const asked = view.objective?.do;
  if (!asked || view.player === undefined) return;
  const groups = DIGITS.map((digit) => data.group(digit)).filter(({ length }) => length > 0);
  const isDone: Record<Gesture, boolean> = {
    select: data.commanded.length > 0,
    selectSeveral: data.commanded.length > 1,
    group: groups.length > 0,
    twoGroups: groups.length > 1,
    groupFactory: groups.flat().some(({ design }) => design.can('produce')),
    inspect: inspector.isOpen && inspector.unit !== undefined,
  };
  if (isDone[asked]) controls.controller.send({ type: 'signal', did: asked });
}
