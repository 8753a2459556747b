import { clockTime } from '../../../sim/measures';
import { drawStatusBar, type Figure } from '../../drawing/drawStatusBar';
import { cut, grouped } from '../../drawing/text';
import { ACCENT, BLACK, GOLD, INFO, KEY_CAP, TEXT } from '../../drawing/theme';
import type { Frame } from '../../terminal/Frame';
import { NARROW, type Scene } from '../Scene';

const WIDE = 110;

export function drawTopBar(frame: Frame, scene: Scene): void {
  const { view, map, screen, sides } = scene;
  const isWide = frame.width >= WIDE;
  const titles: Figure[] = [[cut(map.name, frame.width >= 90 ? 20 : 11), TEXT]];
  if (screen.runner.players.length > 1)
    titles[0] = [`P${view.player ?? ''}`, sides[view.player ?? screen.runner.players[0]].light];
  else if (isWide) titles.unshift(['COGFRONT', ACCENT]);
  const clock = frame.width < NARROW ? '' : `${screen.runner.pace}  ${clockTime(view.ticks)}`;
  drawStatusBar(frame, [...titles, ...figures(scene)], clock, isWide ? 3 : 2);
  if (screen.runner.isPaused) frame.text(frame.width - Math.max(15, clock.length + 4), 0, ' PAUSED ', BLACK, KEY_CAP);
}

function figures({ view, screen, sides, controls, overview }: Scene): Figure[] {
  const { player } = view;
  if (player === undefined)
    return view.players.flatMap(({ number }): Figure[] => {
      const count = view.countOf(number);
      const name = view.players.length <= 2 ? ` units (${cut(screen.runner.nameOf(number), 12)})` : '';
      return count === undefined ? [] : [[`P${number} ${grouped(count)}${name}`, sides[number].light]];
    });
  if (view.isSandbox) return [[`Playing side ${player} (${controls.keys.nameOf('side')})`, sides[player].light]];
  const { ore, tier } = view.economy;
  const { soldiers, workers, idle } = overview.counts;
  const list: Figure[] = [
    [`◆ ${grouped(ore)} +${screen.runner.incomeOf(player, view)}/s`, GOLD],
    [`Army ${grouped(soldiers)}`, INFO],
    [`Workers ${workers}`, INFO],
  ];
  if (idle > 0) list.push([`Idle ${idle} (${controls.keys.nameOf('worker')})`, ACCENT]);
  if (tier > 1) list.push([`Tier ${tier}`, TEXT]);
  return list;
}
