import type { Controls } from '../../../control/Controls';
import type { LogEntry } from '../../../control/EventLog';
import { ARROWS, type KeyAction } from '../../../control/keys';
import type { MatchRunner } from '../../../runner/MatchRunner';
import type { Area, Point } from '../../../sim/map/Area';
import { clamp, clockTime, TICKS_PER_SECOND } from '../../../sim/measures';
import { capOf, directions, drawKeyCaps } from '../../drawing/keyCaps';
import { Panel } from '../../drawing/Panel';
import { wrap } from '../../drawing/text';
import { ACCENT, BAD, FAINT, GOOD, HIGHLIGHT, NIGHT, TEXT, WARNING } from '../../drawing/theme';
import { SEARCH_KEY, SEARCH_PROMPT, searched } from '../../menus/searched';
import type { TextField } from '../../menus/TextField';
import type { Colour } from '../../terminal/Colour';
import type { Key } from '../../terminal/events';
import type { Frame } from '../../terminal/Frame';
import type { Messages } from '../Messages';
import { SEARCH_CAP, type SearchedList, searchingCaps } from './ListSearch';

const LOOKS: Record<LogEntry['weight'], [mark: string, ink: Colour]> = {
  news: ['  ', TEXT],
  gain: ['+ ', GOOD],
  alert: ['! ', WARNING],
  grave: ['!!', BAD],
};
/** A replay is taken to this long before an event. */
const LEAD_IN_TICKS = 8 * TICKS_PER_SECOND;
const TEXT_COLUMN = 9;
const MOST_ROWS_AN_ENTRY = 3;

/** The log, in the place of the keys. The match goes on meanwhile, and the view goes to the highlighted event. */
export class LogPanel implements SearchedList {
  /** While it is open: where the cursor was, and the entries as they were, newest first, so that they hold still. */
  private open: { from: Point; all: LogEntry[]; entries: LogEntry[]; index: number } | undefined = undefined;

  constructor(
    private readonly controls: Controls,
    private readonly messages: Messages,
    private readonly runner: MatchRunner,
  ) {}

  get isOpen(): boolean {
    return this.open !== undefined;
  }

  show(): void {
    const { view, point } = this.controls.data;
    const stored = this.runner.timeline?.log ?? [];
    const entries = (stored.length > 0 ? stored : this.messages.log.entries).toReversed();
    const latest = entries.findIndex(({ tick }) => tick <= view.ticks);
    this.open = { from: point, all: entries, entries, index: 0 };
    this.goTo(latest < 0 ? entries.length : latest);
  }

  search(text: string | undefined): void {
    const { open } = this;
    if (!open) return;
    const current = open.entries[open.index];
    const items = open.all.map((entry) => ({ label: entry.text, entry }));
    const found = new Set(searched(items, text ?? '').map(({ entry }) => entry));
    open.entries = open.all.filter((entry) => found.has(entry));
    this.goTo(text ? 0 : open.entries.indexOf(current));
  }

  step(by: number): void {
    this.goTo((this.open?.index ?? 0) + by);
  }

  take(): void {
    this.answer('order');
  }

  /** Returns false if the key should do its usual work too. An order closes the log, and is given at the event. */
  answer(action: KeyAction | undefined): boolean {
    const { open } = this;
    if (!open || action === 'pause' || action === 'zoom') return false;
    const rows = (action && ARROWS[action]?.[1]) ?? 0;
    if (rows !== 0) this.step(rows);
    else this.open = undefined;
    if (action === 'back') this.controls.data.jumpTo(open.from);
    if (action === 'order' && open.entries[open.index])
      this.runner.timeline?.seek(open.entries[open.index].tick - LEAD_IN_TICKS);
    return rows !== 0 || action === 'back' || action === 'order' || action === 'log';
  }

  draw(frame: Frame, box: Area, search: TextField | undefined, press: (key: Key) => void): void {
    const { open, controls } = this;
    if (!open) return;
    const { keys } = controls;
    frame.fill(box, NIGHT);
    const list = { x: 1, y: box.y, width: box.width - 2, height: box.height - 1 };
    const panel = new Panel(frame, list);
    const { entries, index } = open;
    panel.heading(entries.length > 0 ? `Log ${index + 1}/${entries.length}` : 'Log');
    if (search) {
      const x = frame.text(list.x + 16, list.y, ` ${SEARCH_KEY} `, ACCENT);
      search.draw(frame, { x, y: list.y, width: 30, height: 1 }, SEARCH_PROMPT);
    }
    if (entries.length === 0) panel.line(search ? 'Nothing matches' : 'Nothing has happened yet.', FAINT);
    // The highlighted one is written out in full.
    const whole = wrap(entries[index]?.text ?? '', list.width - TEXT_COLUMN).slice(0, MOST_ROWS_AN_ENTRY);
    const count = panel.rowsLeft - whole.length + 1;
    const first = clamp(index - (count >> 1), 0, Math.max(0, entries.length - count));
    entries.slice(first, first + count).forEach(({ tick, text, weight }, offset) => {
      const [mark, ink] = LOOKS[weight];
      const isCurrent = first + offset === index;
      (isCurrent ? whole : [text]).forEach((line, row) => {
        if (isCurrent) frame.fill(panel.nextRow, HIGHLIGHT);
        frame.onRow(
          panel.nextRow,
          () => this.goTo(first + offset),
          (by) => this.step(by),
        );
        panel.line((row === 0 ? `${clockTime(tick)} ${mark} ` : '').padEnd(TEXT_COLUMN) + line, ink);
      });
    });
    const enterLabel = this.runner.timeline ? 'watch it' : 'stay';
    const caps = [
      ...(box.width < 50 ? [] : [{ name: directions(keys, ['up', 'down']), label: 'look' }]),
      capOf(keys, 'order', enterLabel),
      ...(keys.shared ? [] : [SEARCH_CAP]),
      capOf(keys, 'back', 'back', true),
    ];
    drawKeyCaps(
      frame,
      { ...list, y: list.y + list.height, height: 1 },
      search ? searchingCaps(enterLabel) : caps,
      press,
    );
  }

  private goTo(index: number): void {
    const { open } = this;
    if (!open) return;
    open.index = Math.max(0, Math.min(index, open.entries.length - 1));
    const at = open.entries[open.index]?.at;
    if (at) this.controls.data.centreOn(at);
  }
}
