import { widthOf } from '../../content/text';
import { PACK_SIZE } from '../../modes/dungeon/Adventurer';
import type { HeroMove } from '../../modes/dungeon/autopilot';
import type { Swap } from '../../modes/dungeon/compareGear';
import type { DungeonPlayerView } from '../../modes/dungeon/DungeonPlayerView';
import { mostHealth, mostMana } from '../../modes/dungeon/formulas';
import { figuresOf, type Item, isSupply, nameOf, rarityOf, supplyItem } from '../../modes/dungeon/Item';
import { wearing } from '../../modes/dungeon/inventory';
import { TRAITS, type Trait, type Traits } from '../../modes/dungeon/traits';
import type { Area } from '../../sim/map/Area';
import type { SeenUnit } from '../../view/SeenUnit';
import { CHOOSE_CAP, type KeyCap, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { cut, signed } from '../drawing/text';
import { ACCENT, BAD, FAINT, NIGHT } from '../drawing/theme';
import { Menu, type MenuItem } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import type { Colour } from '../terminal/Colour';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { abridgeItem, capitalised, describeItem, inkOfChange, RARITY_INKS, traitName, unitOf } from './words';

const DETAIL_ROWS = 8;
const VERDICTS = { better: '▲ better', trade: '≈ trade', worse: '' };

const describeGain = ({ gain }: Swap) =>
  `${signed(gain > 1 ? Math.ceil(100 * (gain - 1)) : Math.round(100 * (gain - 1)))}%`;

/** What a hero wears and carries, and what would change if the highlighted item were put on or taken off. */
export class Inventory {
  private readonly menu = new Menu([]);
  /** Which of the ways to put it on is shown. */
  private swapIndex = 0;

  constructor(private readonly view: DungeonPlayerView) {}

  /** Goes to the first item that looks better than what is worn. */
  open(hero: SeenUnit): void {
    const { worn, kit } = this.read(hero);
    const better = kit.pack.findIndex((item) => !kit.whyNotWear(item) && kit.swapsFor(item)[0].verdict === 'better');
    this.menu.index = kit.pack.length > 0 ? worn.length + Math.max(0, better) : 0;
    this.swapIndex = 0;
  }

  /** A number is the place among the supplies of one that is to be used. */
  onKey(key: Key, hero: SeenUnit): HeroMove | number | undefined {
    const { kit, worn, carriedIndex, item, swap } = this.read(hero);
    if (!item) return undefined;
    this.swapIndex = key === 'TAB' ? this.swapIndex + 1 : 0;
    if (key === 'UP' || key === 'DOWN') this.menu.onKey(key);
    if (key === 'd' && carriedIndex >= 0) return { action: 'drop', value: carriedIndex };
    if (key === 'D') return { action: 'dropJunk' };
    if (key !== 'ENTER') return undefined;
    if (carriedIndex < 0) return { action: 'takeOff', value: this.menu.index };
    if (!swap) return carriedIndex - kit.pack.length;
    return {
      action: 'wear',
      value: wearing(
        carriedIndex,
        worn.findIndex(({ module }) => module === swap.rival?.module),
      ),
    };
  }

  caps(hero: SeenUnit): KeyCap[] {
    const { carriedIndex, item, swaps } = this.read(hero);
    return [
      CHOOSE_CAP,
      ...(item ? [keyCap('ENTER', carriedIndex < 0 ? 'take off' : swaps.length > 0 ? 'put on' : 'use')] : []),
      ...(swaps.length > 1 ? [keyCap('TAB', 'other slot')] : []),
      ...(item && carriedIndex >= 0 ? [keyCap('d', 'drop'), keyCap('D', 'all junk')] : []),
      keyCap('ESCAPE', 'close'),
    ];
  }

  draw(frame: Frame, body: Area, hero: SeenUnit, foe: SeenUnit | undefined): void {
    const { kit, worn, item } = this.read(hero);
    const box = { ...body, x: body.x + 1, width: Math.min(120, body.width - 2) };
    const height = Math.min(Math.max(1, this.menu.items.length), box.height - DETAIL_ROWS - 1);
    const more = this.menu.items.length > height ? `; ${this.menu.index + 1} of ${this.menu.items.length} ↑↓` : '';
    const panel = new Panel(frame, box);
    frame.fill(body, NIGHT);
    panel.heading(`${worn.length} worn, ${kit.pack.length} of ${PACK_SIZE} in the pack${more}`);
    new MenuDraw(frame).list({ ...box, y: panel.row, height }, this.menu);
    panel.row += height;
    if (item) this.drawDetails(panel, hero, foe);
    else panel.paragraph('You have nothing yet. Monsters and crates leave things, and g picks them up.', FAINT);
  }

  private read(hero: SeenUnit) {
    const { view, menu } = this;
    const kit = view.kitOf(hero);
    const { worn } = view.sheetOf(hero);
    const items = [
      ...worn.map(({ item }) => item),
      ...kit.pack,
      ...kit.supplies.map(({ module }) => supplyItem(module)),
    ];
    const names = items.map((item) => cut(`${item.enchantment ? '★ ' : ''}${nameOf(view, item)}`, 30));
    const column = Math.max(0, ...names.map(widthOf)) + 1;
    const row = (index: number, note: () => string, ink = RARITY_INKS[rarityOf(view, items[index])]): MenuItem => ({
      label: names[index] + ' '.repeat(column - widthOf(names[index])) + abridgeItem(items[index]),
      ink: () => ink,
      value: note,
    });
    const verdictOn = (item: Item) => {
      const [swap] = kit.swapsFor(item);
      return `${kit.whyNotWear(item) ? 'not yet' : VERDICTS[swap.verdict]} ${describeGain(swap).padStart(4)}`.trim();
    };
    menu.items = [
      ...worn.map(({ module, isInUse }, index) =>
        isInUse
          ? row(index, () => (module.slot === 'weapon' ? 'held' : `on ${module.slot}`))
          : row(index, () => 'no limb', BAD),
      ),
      ...kit.pack.map((item, index) => row(worn.length + index, () => verdictOn(item))),
      ...kit.supplies.map(({ count }, index) => row(worn.length + kit.pack.length + index, () => `× ${count}`)),
    ];
    menu.index = Math.max(0, Math.min(menu.index, items.length - 1));
    const carriedIndex = menu.index - worn.length;
    const swaps = kit.pack[carriedIndex] ? kit.swapsFor(kit.pack[carriedIndex]) : [];
    return {
      kit,
      worn,
      carriedIndex,
      item: items.at(menu.index),
      swaps,
      swap: swaps.at(this.swapIndex % swaps.length),
    };
  }

  private drawDetails(panel: Panel, hero: SeenUnit, foe: SeenUnit | undefined): void {
    const { view } = this;
    const { kit, worn, carriedIndex, item, swap } = this.read(hero);
    if (!item) return;
    const rarity = rarityOf(view, item);
    const slot = isSupply(view, item) ? '' : figuresOf(view, item).slot;
    panel.heading(
      [nameOf(view, item), item.enchantment && rarity, slot].filter(Boolean).join(', '),
      RARITY_INKS[rarity],
    );
    panel.paragraph(describeItem(view, item, view.world.level));
    if (swap) {
      const against =
        foe && kit.swapsFor(item, view.sheetOf(foe).traits).find(({ rival }) => rival?.module === swap.rival?.module);
      panel.heading(`With it on${swap.rival ? `, in place of ${nameOf(view, swap.rival.item)}` : ''}`);
      drawPhrases(panel, [
        [kit.whyNotWear(item) ?? '', BAD],
        ...swap.prices.map((price): Phrase => [`${capitalised(price)}!`, BAD]),
        [
          `Might ${describeGain(swap)}${against ? `, and against the ${foe.design.name} ${describeGain(against)}` : ''}`,
          ACCENT,
        ],
        ...changesBetween(swap.before, swap.after),
      ]);
    } else if (carriedIndex < 0) {
      const items = worn.map((own) => own.item);
      panel.heading('With it off');
      drawPhrases(panel, changesBetween(kit.traitsWith(items), kit.traitsWith(items.toSpliced(this.menu.index, 1))));
    }
  }
}

type Phrase = readonly [text: string, ink: Colour];

function changesBetween(before: Traits, after: Traits): Phrase[] {
  const phrase = (name: string, trait: Trait, valueIn = (traits: Traits) => traits[trait]): Phrase[] => {
    const [from, to] = [valueIn(before), valueIn(after)];
    return from === to ? [] : [[`${name} ${from} → ${to}${unitOf(trait)}`, inkOfChange(trait, to - from)]];
  };
  return [
    ...phrase('health', 'stamina', mostHealth),
    ...phrase('mana', 'wisdom', mostMana),
    ...TRAITS.toReversed().flatMap((trait) => phrase(traitName(trait), trait)),
  ];
}

/** As many to a row as fit. */
function drawPhrases(panel: Panel, phrases: readonly Phrase[]): void {
  const { frame, box } = panel;
  let { x } = box;
  for (const [text, ink] of phrases.filter(([text]) => text !== '')) {
    if (x > box.x && x + widthOf(text) > box.x + box.width) [x, panel.row] = [box.x, panel.row + 1];
    if (panel.rowsLeft > 0) x = frame.text(x, panel.row, cut(text, box.width), ink) + 3;
  }
}
