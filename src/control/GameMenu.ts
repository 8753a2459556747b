import { Button } from '../modules/Button';
import { Factory } from '../modules/Factory';
import { type PlaceOrder, STANCES } from '../sim/Command';
import { STANCE } from '../sim/unit/cells';
import type { Unit } from '../sim/unit/Unit';
import { BuildList } from './BuildList';
import { cycled } from './cycled';
import type { GameController } from './GameController';
import type { KeyAction } from './keys';
import { type ObviousOrder, obviousOrder } from './obviousOrder';
import type { PlayerData } from './PlayerData';
import type { Selector } from './Selector';

export interface Offer {
  /** One of the game's actions, or the key of an author's button. */
  readonly action?: KeyAction;
  readonly key?: string;
  /** One without a label works, but is left to the help. */
  readonly label?: string;
  run(): void;
}

const MOVES: readonly [order: PlaceOrder, now: KeyAction, queued: KeyAction, label: string][] = [
  ['attackMove', 'attackMove', 'queueAttackMove', 'attack-move'],
  ['move', 'move', 'queueMove', 'move'],
  ['patrol', 'patrol', 'queuePatrol', 'patrol'],
];

const STANCE_NAMES = { defend: 'stance: defend', hunt: 'stance: hunt', ceaseFire: 'stance: cease fire' };

/** The keys that the selection's modules offer. What is shown and what works are this one list. */
export class GameMenu {
  constructor(
    private readonly data: PlayerData,
    private readonly selector: Selector,
    private readonly controller: GameController,
  ) {}

  get obviousOrder(): ObviousOrder | undefined {
    return obviousOrder(this.data, this.selector);
  }

  offers(): Offer[] {
    const units = this.data.commanded;
    const obvious = this.obviousOrder;
    const making = this.making(units);
    const isMaker = units.some(({ design }) => design.can('produce') || design.can('build'));
    return [
      ...(obvious
        ? [{ action: 'order' as const, label: obvious.label, run: () => obvious.give(this.controller, false) }]
        : []),
      ...this.buttons(units),
      ...(isMaker ? making : []),
      ...this.moving(units.filter(({ design }) => design.can('move'))),
      ...this.extras(units),
      ...this.undoing(units),
      ...(isMaker ? [] : making),
    ];
  }

  private buttons(units: readonly Unit[]): Offer[] {
    const offers = new Map<string, Offer>();
    for (const unit of units)
      for (const button of unit.design.can('button') ? unit.design.modulesOf(Button) : []) {
        const { key, writes } = button;
        const label = button.label + (writes === 'toggle' ? `: ${button.isOn(unit) ? 'on' : 'off'}` : '');
        if (!offers.has(key))
          offers.set(key, {
            key,
            action: offers.size === 0 ? 'button' : undefined,
            label,
            run: () => this.controller.press(units, key, this.data.point),
          });
      }
    return [...offers.values()];
  }

  private extras(units: readonly Unit[]): Offer[] {
    const { controller, data } = this;
    const offers: Offer[] = [];
    if (units.some(({ design }) => design.can('carry')))
      offers.push({ action: 'unload', label: 'unload', run: () => controller.order('unload', units) });
    const armed = units.filter(({ design }) => design.can('attack'));
    if (armed.length > 0) {
      const stance = STANCES[armed[0].get(STANCE)];
      offers.push({
        action: 'stance',
        label: STANCE_NAMES[stance],
        run: () => controller.setStance(armed, cycled(STANCES, stance)),
      });
    }
    const mobile = units.filter(({ design }) => design.isMobile);
    if (mobile.length > 0 && data.game.units.ableTo(controller.player, 'produce').length > 0) {
      const run = () => {
        data.prompt = { type: 'list', list: new BuildList(data.game, controller.player, 'refits', mobile) };
      };
      offers.push({ action: 'refit', label: 'refit', run });
    }
    return offers;
  }

  private moving(units: readonly Unit[]): Offer[] {
    if (units.length === 0) return [];
    const { controller, data } = this;
    const isArmed = units.some(({ design }) => design.can('attack'));
    return [
      ...MOVES.flatMap(([order, now, queued, label]): Offer[] => [
        {
          action: now,
          label: isArmed || order === 'move' ? label : undefined,
          run: () => controller.orderTo(order, units, data.point),
        },
        { action: queued, run: () => controller.orderTo(order, units, data.point, true) },
      ]),
      { action: 'stop', label: 'stop', run: () => controller.order('stop', units) },
      { action: 'queueStop', run: () => controller.order('stop', units, true) },
      { action: 'hold', label: 'hold', run: () => controller.order('hold', units) },
      { action: 'queueHold', run: () => controller.order('hold', units, true) },
    ];
  }

  /** With no maker selected, the key builds with whichever of the player's builders is nearest. */
  private making(units: readonly Unit[]): Offer[] {
    const { data, controller } = this;
    const able = (ability: string) => units.filter((unit) => unit.design.can(ability) && unit.isFinished);
    const [factories, builders] = [able('produce'), able('build')];
    const isProducing = factories.length > 0;
    const makers = isProducing
      ? factories
      : builders.length > 0
        ? builders
        : data.game.units.ableTo(controller.player, 'build');
    if (makers.length === 0) return [];
    const run = () => {
      data.prompt = {
        type: 'list',
        list: new BuildList(data.game, controller.player, isProducing ? 'units' : 'buildings', makers),
      };
    };
    return [{ action: 'build', label: isProducing ? 'produce' : 'build', run }];
  }

  private undoing(units: readonly Unit[]): Offer[] {
    const { data, controller } = this;
    const isBusy = (unit: Unit) =>
      unit.design
        .modulesOf(Factory)
        .some((factory) => unit.get(factory.repeating) !== 0 || factory.queueOf(unit, data.game).length > 0);
    if (units.some(isBusy))
      return [{ action: 'cancel', label: 'cancel last', run: () => controller.order('cancel', units) }];
    if (units.length > 0 && data.isSandbox)
      return [{ action: 'cancel', label: 'remove', run: () => controller.order('demolish', units) }];
    if (units.length === 0 || units.some(({ design }) => design.isMobile)) return [];
    const run = () => {
      data.prompt = { type: 'demolish' };
    };
    return [{ action: 'cancel', label: 'demolish', run }];
  }
}
