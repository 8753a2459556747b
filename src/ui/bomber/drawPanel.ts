import type { BomberPlayerView } from '../../modes/bomber/BomberPlayerView';
import { bonus, totalOf } from '../../modes/bomber/Bonus';
import { figuresOf } from '../../modes/bomber/Prize';
import { CLEARED, FALLEN, INTRO } from '../../modes/bomber/progress';
import type { MatchRunner } from '../../runner/MatchRunner';
import type { ModuleDefinition } from '../../sim/design/definitions';
import type { SeenUnit } from '../../view/SeenUnit';
import { drawStatusBar, type Figure } from '../drawing/drawStatusBar';
import { grouped, widthOf } from '../drawing/text';
import { ACCENT, BAD, GOLD, GOOD, INFO, TEXT } from '../drawing/theme';
import type { Frame } from '../terminal/Frame';

/** A hero's bonuses, in words and, for a narrow screen, in icons. */
function kitOf({ design }: SeenUnit): { words: string; icons: string } {
  const [bombs, fire] = [totalOf(design, 'bombs'), totalOf(design, 'fire')];
  const modules = design.definition.parts.map(({ module }) => module);
  const powers = [...new Set(modules.filter((module) => module.kind === bonus.name && isPower(module)))];
  return {
    words: [`Bombs ${bombs}`, `Fire ${fire}`, ...powers.map(({ name }) => name)].join(', '),
    icons: [`B${bombs}`, `F${fire}`, ...powers.map((module) => figuresOf(module).icon)].join(' '),
  };
}

function isPower(module: ModuleDefinition): boolean {
  const { grants, speed } = figuresOf(module);
  return grants !== undefined || speed !== undefined;
}

export function drawPanel(frame: Frame, view: BomberPlayerView, { players, pace }: MatchRunner): void {
  const { level, lives, score, phase } = view.progress;
  const left = view.enemiesLeft;
  const aim: Figure = left > 0 ? [`Enemies ${left}`, TEXT] : [phase === CLEARED ? 'Cleared' : 'Find the exit', GOOD];
  const figures: Figure[] = [
    [`Level ${level}`, ACCENT],
    [`Score ${grouped(score)}`, GOLD],
    [`Lives ${lives}`, BAD],
    ...(phase === INTRO || (phase === FALLEN && left === 0) ? [] : [aim]),
  ];
  const shown = players.length > 0 ? players : view.players.map(({ number }) => number);
  const kits = shown.flatMap((player) => view.ableTo('hero', player)).map(kitOf);
  const note = pace === '1x' ? '' : pace;
  const room = figures.reduce((rest, [text]) => rest - widthOf(text) - 3, frame.width - 3 - widthOf(note));
  const inWords = kits.map(({ words }) => words).join(' | ');
  const kit = widthOf(inWords) <= room ? inWords : kits.map(({ icons }) => icons).join(' | ');
  drawStatusBar(frame, [...figures, [kit, INFO]], note);
}
