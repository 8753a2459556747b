import { Factory } from '../modules/Factory';
import type { PlaceOrder } from '../sim/Command';
import type { Unit } from '../sim/unit/Unit';
import { BuildList } from './BuildList';
import type { GameController } from './GameController';
import type { KeyAction } from './keys';
import { type ObviousOrder, obviousOrder } from './obviousOrder';
import type { PlayerData } from './PlayerData';
import type { Selector } from './Selector';

export interface Offer {
  readonly action: KeyAction;
  /** One without a label works, but is left to the help. */
  readonly label?: string;
  run(): void;
}

const MOVES: readonly [order: PlaceOrder, now: KeyAction, queued: KeyAction, label: string][] = [
  ['attackMove', 'attackMove', 'queueAttackMove', 'attack-move'],
  ['move', 'move', 'queueMove', 'move'],
  ['patrol', 'patrol', 'queuePatrol', 'patrol'],
];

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
      ...(isMaker ? making : []),
      ...this.moving(units.filter(({ design }) => design.can('move'))),
      ...this.undoing(units),
      ...(isMaker ? [] : making),
    ];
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
      data.prompt = { type: 'list', list: new BuildList(data.game, isProducing ? 'units' : 'buildings', makers) };
    };
    return [{ action: 'build', label: isProducing ? 'produce' : 'build', run }];
  }

  private undoing(units: readonly Unit[]): Offer[] {
    const { data, controller } = this;
    const isBusy = (unit: Unit) =>
      unit.design.modulesOf(Factory).some((factory) => factory.queueOf(unit, data.game).length > 0);
    if (units.some(isBusy))
      return [{ action: 'cancel', label: 'cancel last', run: () => controller.order('cancel', units) }];
    if (units.length === 0 || units.some(({ design }) => design.isMobile)) return [];
    const run = () => {
      data.prompt = { type: 'demolish' };
    };
    return [{ action: 'cancel', label: 'demolish', run }];
  }
}
