import { UNBOUND } from '../../../control/KeyMap';
import { DIGITS } from '../../../control/PlayerData';
import { lackOf, whyNotPlace } from '../../../control/placing';
import { type Area, distanceSquared } from '../../../sim/map/Area';
import { clockTime } from '../../../sim/measures';
import { drawKeyCaps } from '../../drawing/keyCaps';
import { Panel } from '../../drawing/Panel';
import { cut, widthOf } from '../../drawing/text';
import { BAD, FAINT, NIGHT, RULE, TEXT, TONES, WARNING } from '../../drawing/theme';
import type { Colour } from '../../terminal/Colour';
import type { Key } from '../../terminal/events';
import type { Frame } from '../../terminal/Frame';
import { NARROW, type Scene } from '../Scene';
import { drawBuildStrip } from './drawBuildList';
import { summaryOf } from './drawSelection';
import { keyHints } from './keyHints';
import { tipFor } from './tips';

/** A rule with the latest message and what is at the cursor, rows of keys, and the groups. */
export function drawBottomBar(frame: Frame, box: Area, scene: Scene): void {
  const { view, data, controls } = scene;
  const press = (key: Key) => scene.screen.onKey(key);
  const lastRow = { x: 1, y: box.y + box.height - 1, width: box.width - 2, height: 1 };
  frame.fill(box, NIGHT);
  frame.text(0, box.y, '─'.repeat(box.width), RULE);
  if (data.prompt?.type === 'list' && box.width < NARROW) {
    const strip = { ...lastRow, y: box.y - 1, height: box.height };
    drawBuildStrip(frame, strip, scene, data.prompt.list);
    const { current } = scene.messages;
    if (current && current.tone !== 'news')
      frame.text(1, strip.y, ` ${cut(current.text, box.width - 4)} `.padEnd(box.width - 2, '─'), TONES[current.tone]);
    drawKeyCaps(frame, lastRow, keyHints(scene), press);
    return;
  }
  const hover = ` ${atCursor(scene)} `;
  const [text, ink] = message(scene) ?? [];
  if (widthOf(text ?? '') + widthOf(hover) + 4 <= box.width)
    frame.text(box.width - widthOf(hover) - 1, box.y, hover, FAINT);
  if (text && ink !== undefined) frame.text(1, box.y, ` ${cut(text, box.width - 4)} `, ink);
  if (text && scene.messages.current?.tone === 'alert')
    frame.onClick({ x: 1, y: box.y, width: widthOf(text) + 2, height: 1 }, () => controls.jumps.toAlert());

  const hasGroupRow = data.prompt?.type !== 'more';
  drawKeyCaps(
    frame,
    { ...lastRow, y: box.y + 1, height: box.height - 1 - Number(hasGroupRow) },
    keyHints(scene),
    press,
  );
  if (!hasGroupRow) return;

  const groups = DIGITS.map((digit) => ({ digit, units: data.group(digit) })).filter(({ units }) => units.length > 0);
  const room = Math.floor((box.width - 2) / groups.length) - 5;
  const caps = groups.map(({ digit, units }) => ({
    name: String(digit),
    key: String(digit),
    label: cut(summaryOf(units), room),
    isQuiet: !data.holdsAll(units),
  }));
  drawKeyCaps(frame, lastRow, caps, press);
  if (groups.length === 0 && view.player !== undefined && !scene.map.objectives && box.width >= NARROW)
    new Panel(frame, lastRow).prose(controls.keys.fillIn(tipFor(scene)), FAINT);
}

function message({ data, messages, controls }: Scene): [string, Colour] | undefined {
  const { current } = messages;
  const { prompt } = data;
  const refusal = prompt?.type === 'place' && !prompt.anchor ? whyNotPlace(data, prompt.design) : undefined;
  if (refusal) return [refusal, WARNING];
  if (messages.pinned && current?.tone !== 'refusal') return [messages.pinned, BAD];
  const key = controls.keys.nameOf('alert');
  if (current?.tone === 'alert')
    return [`${clockTime(current.tick)} ${current.text}${key === UNBOUND ? '' : `  [${key}] go`}`, BAD];
  if (current) return [current.text, TONES[current.tone]];
  const lack = prompt?.type === 'place' && lackOf(data, prompt);
  if (lack) return [`${lack}: it will wait for that`, TEXT];
  return prompt?.type === 'list' && prompt.list.current
    ? [prompt.list.current.definition.description, TEXT]
    : undefined;
}

function atCursor({ data, view, controls }: Scene): string {
  const { cursor } = data;
  const unit = controls.menu.obviousOrder?.target ?? view.unitsIn(cursor).at(-1);
  const place = view.map.place(cursor.x, cursor.y);
  const terrain = view.knownTerrain(place)?.name ?? 'unexplored';
  const deposit = view.cell(place)?.deposit;
  const point = view.points.all.find((each) => each.place === place);
  const remembered = view.rememberedAt(cursor);
  const planned = view.economy.plannedSites().find(({ area }) => distanceSquared(area, cursor) === 0);
  const ground =
    (remembered && `Enemy ${cut(remembered.design.name, 16)}, last seen`) ??
    (planned && `${cut(planned.design.name, 16)}, planned`) ??
    (point && `point ${point.name}, ${point.holder === 0 ? "nobody's" : `player ${point.holder}'s`}`) ??
    (deposit ? `${terrain} ${deposit}` : terrain);
  const what = unit
    ? `${view.isEnemy(unit) ? 'Enemy ' : ''}${cut(unit.design.name, 16)} ${unit.hp}/${unit.design.hp}`
    : ground;
  return `${what} · ${cursor.x},${cursor.y}`;
}
