import { PACK_SIZE } from '../../modes/dungeon/Adventurer';
import type { HeroMove } from '../../modes/dungeon/autopilot';
import type { Worn } from '../../modes/dungeon/Creature';
import type { DungeonPlayerView } from '../../modes/dungeon/DungeonPlayerView';
import { mostHealth, mostMana } from '../../modes/dungeon/formulas';
import { type Item, nameOf } from '../../modes/dungeon/Item';
import { wearing } from '../../modes/dungeon/inventory';
import { TRAITS, type Trait, type Traits } from '../../modes/dungeon/traits';
import type { Area } from '../../sim/map/Area';
import { clamp } from '../../sim/measures';
import type { SeenUnit } from '../../view/SeenUnit';
import { CHOOSE_CAP, type KeyCap, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { ACCENT, BAD, FAINT, GOLD, GOOD, INFO, NIGHT, TEXT } from '../drawing/theme';
import { Menu, type MenuItem } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { describeItem, inkOfChange, MODIFIER_NOTES, signed, traitName } from './words';

const LIST_WIDTH = 36;

/** What a hero wears and carries, and what would change if the highlighted item were put on or taken off. */
export class Inventory {
  private readonly menu = new Menu([]);
  /** Which of those that could make way it is compared with. */
  private rivalIndex = 0;

  constructor(private readonly view: DungeonPlayerView) {}

  /** Goes to the first item that looks better than what is worn. */
  open(hero: SeenUnit): void {
    const { worn, pack, kit } = this.read(hero);
    const better = pack.findIndex((item) => kit.isUpgrade(item) && !kit.whyNotWear(item));
    this.menu.index = pack.length > 0 ? worn.length + Math.max(0, better) : 0;
    this.rivalIndex = 0;
  }

  onKey(key: Key, hero: SeenUnit): HeroMove | undefined {
    const { worn, packIndex, item, rival } = this.read(hero);
    if (!item) return undefined;
    this.rivalIndex = key === 'TAB' ? this.rivalIndex + 1 : 0;
    if (key === 'UP' || key === 'DOWN') this.menu.onKey(key);
    if (key === 'd' && packIndex >= 0) return { action: 'drop', value: packIndex };
    if (key !== 'ENTER') return undefined;
    if (packIndex < 0) return { action: 'takeOff', value: this.menu.index };
    const rivalAt = worn.findIndex(({ module }) => module === rival?.module);
    return { action: 'wear', value: wearing(packIndex, rivalAt) };
  }

  caps(hero: SeenUnit): KeyCap[] {
    const { packIndex, item, rivals } = this.read(hero);
    return [
      CHOOSE_CAP,
      ...(item ? [keyCap('ENTER', packIndex < 0 ? 'take off' : 'put on')] : []),
      ...(rivals.length > 1 ? [keyCap('TAB', 'in place of another')] : []),
      ...(item && packIndex >= 0 ? [keyCap('d', 'drop')] : []),
      keyCap('ESCAPE', 'close'),
    ];
  }

  draw(frame: Frame, box: Area, hero: SeenUnit): void {
    const { worn, pack, item, packIndex, rival } = this.read(hero);
    const list = { x: box.x + 1, y: box.y, width: LIST_WIDTH, height: box.height };
    frame.fill(box, NIGHT);
    new Panel(frame, list).heading(`${worn.length} worn, ${pack.length} of ${PACK_SIZE} in the pack`);
    new MenuDraw(frame).list({ ...list, y: list.y + 1, height: list.height - 1 }, this.menu);
    const width = Math.min(60, box.width - LIST_WIDTH - 4);
    const panel = new Panel(frame, { ...list, x: list.x + LIST_WIDTH + 2, width });
    if (item)
      this.compare(panel, hero, packIndex < 0 ? undefined : item, packIndex < 0 ? worn[this.menu.index] : rival);
    else panel.paragraph('You have nothing yet. Monsters and crates leave things, and g picks them up.', FAINT);
  }

  private read(hero: SeenUnit) {
    const { view, menu } = this;
    const kit = view.kitOf(hero);
    const [{ worn }, { pack }] = [view.sheetOf(hero), kit];
    const verdict = (item: Item) => (kit.whyNotWear(item) ? 'not yet' : kit.isUpgrade(item) ? '▲ better' : '');
    const wornRow = ({ item, module, isInUse }: Worn): MenuItem => ({
      label: nameOf(view, item),
      ink: () => (isInUse ? INFO : BAD),
      value: () => (isInUse ? `on ${module.slot}` : 'no limb').replace('on weapon', 'held'),
    });
    const packRow = (item: Item): MenuItem => ({
      label: nameOf(view, item),
      ink: () => (verdict(item).includes('▲') ? GOOD : TEXT),
      value: () => verdict(item),
    });
    menu.items = [...worn.map(wornRow), ...pack.map(packRow)];
    menu.index = clamp(menu.index, 0, menu.items.length - 1);
    const packIndex = menu.index - worn.length;
    const item: Item | undefined = pack[packIndex] ?? worn[menu.index]?.item;
    const rivals = pack[packIndex] ? kit.rivalsOf(pack[packIndex]) : [];
    return { kit, worn, pack, packIndex, item, rivals, rival: rivals.at(this.rivalIndex % rivals.length) };
  }

  private compare(panel: Panel, hero: SeenUnit, on: Item | undefined, off: Worn | undefined): void {
    const { view } = this;
    const [kit, { worn, traits: now }] = [view.kitOf(hero), view.sheetOf(hero)];
    const describe = (title: string, item: Item, ink: number) => {
      panel.heading(title, ink);
      panel.paragraph(describeItem(item));
      panel.paragraph(MODIFIER_NOTES[item.modifier], FAINT);
    };
    if (on) describe(nameOf(view, on), on, GOLD);
    if (off) describe(`${on ? 'in place of ' : ''}${nameOf(view, off.item)}`, off.item, INFO);
    const items = [...worn.filter(({ module }) => module !== off?.module).map(({ item }) => item), ...(on ? [on] : [])];
    const then = kit.traitsWith(items);
    const row = (name: string, trait: Trait, valueIn = (traits: Traits) => traits[trait]) => {
      const [before, after] = [valueIn(now), valueIn(then)];
      const change = after - before;
      if (change !== 0) panel.line(name, TEXT, `${before} → ${after} (${signed(change)})`, inkOfChange(trait, change));
    };
    panel.heading(on ? 'With it on' : 'With it off', ACCENT);
    panel.paragraph((on && kit.whyNotWear(on)) ?? '', BAD);
    if (TRAITS.every((trait) => now[trait] === then[trait])) panel.line('No change', FAINT);
    for (const trait of TRAITS) row(traitName(trait), trait);
    row('most health', 'stamina', mostHealth);
    row('most mana', 'wisdom', mostMana);
  }
}
