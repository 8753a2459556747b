import type { HeroMove } from '../../modes/dungeon/autopilot';
import type { DungeonPlayerView } from '../../modes/dungeon/DungeonPlayerView';
import { moduleOf, nameOf, supplyItem } from '../../modes/dungeon/Item';
import { using } from '../../modes/dungeon/inventory';
import { upgraded } from '../../modes/dungeon/rollItem';
import type { SupplyFigures } from '../../modes/dungeon/supply';
import type { SeenUnit } from '../../view/SeenUnit';
import { CHOOSE_CAP, type KeyCap, keyCap } from '../drawing/keyCaps';
import type { Panel } from '../drawing/Panel';
import { BAD, FAINT, GOLD, WARNING } from '../drawing/theme';
import { Menu } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import type { Key } from '../terminal/events';
import { abridgeChanges, describeItem } from './words';

const DETAIL_ROWS = 8;

/** The list of what a hero can use, with the floor in view, and whom or what the highlighted one would reach. */
export class Supplies {
  private readonly menu = new Menu([]);
  /** Which of the worn items that could be upgraded is chosen. */
  private wornIndex = 0;

  constructor(private readonly view: DungeonPlayerView) {}

  open(index = this.menu.index): void {
    [this.menu.index, this.wornIndex] = [index, 0];
  }

  onKey(key: Key, hero: SeenUnit, target: SeenUnit | undefined): HeroMove | undefined {
    const { stock, use, chosen } = this.read(hero);
    if (!stock) return undefined;
    if (key === 'TAB') this.wornIndex++;
    if (key === 'UP' || key === 'DOWN') this.menu.onKey(key);
    const choice = use?.upgrade ? chosen?.index : use?.at === 'target' ? target?.id : 0;
    return key === 'ENTER' ? { action: 'use', value: using(this.menu.index, choice) } : undefined;
  }

  caps(hero: SeenUnit): KeyCap[] {
    const { use } = this.read(hero);
    const next = use?.upgrade ? 'another item' : use?.at === 'target' && 'another target';
    return [
      ...(use ? [CHOOSE_CAP, keyCap('ENTER', 'use')] : []),
      ...(next ? [keyCap('TAB', next)] : []),
      keyCap('ESCAPE', 'close'),
    ];
  }

  /** The places that the highlighted one would reach, besides the hero's own. */
  area(hero: SeenUnit, target: SeenUnit | undefined): number[] {
    const { kit, use } = this.read(hero);
    const centre = use?.at === 'target' ? target : use?.radius && hero;
    return use && centre ? kit.areaOf(use, centre) : [];
  }

  draw(panel: Panel, hero: SeenUnit, target: SeenUnit | undefined): void {
    const { view, menu } = this;
    const { kit, stock, use, chosen } = this.read(hero);
    const { level } = view.world;
    panel.heading('Supplies');
    if (!stock || !use) return void panel.paragraph('You have none. They lie about on each floor.', FAINT);
    const height = Math.min(menu.items.length, panel.rowsLeft - DETAIL_ROWS);
    new MenuDraw(panel.frame).list({ ...panel.nextRow, height }, menu);
    panel.row += height;
    panel.heading(moduleOf(view, stock).name, GOLD);
    if (use.upgrade) {
      const after = chosen && abridgeChanges(upgraded(view, chosen.item, level).changes);
      panel.paragraph(
        chosen ? `The ${nameOf(view, chosen.item)} would have ${after}` : 'You wear nothing below your level.',
        WARNING,
      );
    } else if (use.at === 'target' && !(target && kit.canAimAt(target, use.range ?? 1)))
      panel.paragraph(target ? `The ${target.design.name} is out of reach.` : 'There is nothing to aim at.', WARNING);
    else if (use.at === 'target' || use.radius) {
      const names = kit.reachedBy(use, target ?? hero).map((unit) => (unit === hero ? 'YOU' : unit.design.name));
      panel.paragraph(`Reaches: ${names.join(', ') || 'nobody in sight'}`, names.includes('YOU') ? BAD : WARNING);
    }
    panel.paragraph(describeItem(view, supplyItem(stock.module), level));
  }

  private read(hero: SeenUnit) {
    const { view, menu } = this;
    const kit = view.kitOf(hero);
    menu.items = kit.supplies.map((stock) => ({ label: moduleOf(view, stock).name, value: () => `× ${stock.count}` }));
    menu.index = Math.max(0, Math.min(menu.index, menu.items.length - 1));
    const stock = kit.supplies.at(menu.index);
    const use = stock && (moduleOf(view, stock).figures as SupplyFigures);
    const outgrown = view
      .sheetOf(hero)
      .worn.flatMap(({ item }, index) => (item.level < view.world.level ? [{ item, index }] : []));
    return { kit, stock, use, chosen: outgrown.at(this.wornIndex % outgrown.length) };
  }
}
