import type { Game } from '../sim/Game';
import { type DesignRecord, MAX_PLAYERS } from '../sim/Player';
import type { PlayerView } from './PlayerView';
import type { SeenUnit } from './SeenUnit';

/** One player's version of a design. */
export type OwnedDesign = Pick<SeenUnit, 'player' | 'design'>;

export interface DesignResult extends OwnedDesign {
  readonly made: number;
  readonly spent: number;
  /** The most first. */
  readonly kills: readonly Casualties[];
  readonly losses: readonly Casualties[];
}

export interface Casualties {
  readonly other: OwnedDesign | 'unseen' | 'itself';
  readonly count: number;
  /** The price of those that died. */
  readonly ore: number;
}

/** What a player may know of the ledgers: the designs that it has seen, and how each did. */
export class LedgerView {
  constructor(
    private readonly game: Game,
    private readonly view: PlayerView,
  ) {}

  /** Those of its enemies that it has seen or sees now. A spectator has everyone's. */
  seenDesigns(): OwnedDesign[] {
    const { game, view } = this;
    const found = new Map<number, OwnedDesign>();
    const note = (player: number, number: number) => {
      const key = number * (MAX_PLAYERS + 1) + player;
      if (!found.has(key) && game.catalogue.has(number) && (view.isSpectator || !this.isFriend(player)))
        found.set(key, { player, design: game.catalogue.design(number) });
    };
    for (const { player, record } of this.records()) if (this.isKnown(player, record)) note(player, record.design);
    for (const { player, design } of [...view.rememberedBuildings(), ...view.units()])
      note(player, game.catalogue.numberOf(design));
    return [...found.values()];
  }

  hasSeen({ player, design }: OwnedDesign): boolean {
    const number = this.game.catalogue.numberOf(design);
    const record = this.game.player(player).ledger?.records.find((each) => each.design === number);
    return record !== undefined && this.isKnown(player, record);
  }

  /** In ore: what a player has lost to others, and what it has been seen to destroy. */
  tradeOf(player: number): { lost: number; killed: number } | undefined {
    if (!this.view.isOpen(player)) return undefined;
    let lost = 0;
    for (const { player: owner, record } of this.records())
      for (const loss of owner === player ? record.losses : []) if (loss.player !== 0) lost += loss.worth;
    return { lost, killed: this.game.player(player).ledger?.killsSeen ?? 0 };
  }

  /** The dearest first. They tell of deaths under the fog, so a player has none while playing. */
  resultsOf(player: number): DesignResult[] | undefined {
    const { game, view } = this;
    if (!game.outcome && (view.player !== undefined || !view.isOpen(player))) return undefined;
    const all = this.records();
    const designOf = ({ design }: DesignRecord) => game.catalogue.design(design);
    const otherOf = (owner: number, design: number): Casualties['other'] => {
      const { record } = all.find((each) => each.player === owner && each.record.design === design) ?? {};
      if (owner === 0) return 'itself';
      return record && (game.outcome || this.isKnown(owner, record))
        ? { player: owner, design: designOf(record) }
        : 'unseen';
    };
    const mostFirst = (list: Casualties[]) => list.sort((a, b) => b.ore - a.ore || b.count - a.count);
    const killsOf = ({ design }: DesignRecord) =>
      all.flatMap(({ player: owner, record }) =>
        record.losses
          .filter((loss) => loss.player === player && loss.design === design)
          .map(({ count, worth }) => ({ other: otherOf(owner, record.design), count, ore: worth })),
      );
    return all
      .filter((each) => each.player === player)
      .map(({ record }) => ({
        player,
        design: designOf(record),
        made: record.made,
        spent: record.spent,
        kills: mostFirst(killsOf(record)),
        losses: mostFirst(
          record.losses.map((loss) => ({
            other: otherOf(loss.player, loss.design),
            count: loss.count,
            ore: loss.worth,
          })),
        ),
      }))
      .sort((a, b) => b.spent - a.spent);
  }

  private records(): { player: number; record: DesignRecord }[] {
    const { players, catalogue } = this.game;
    return players.flatMap(({ number, ledger }) =>
      (ledger?.records ?? [])
        .filter(({ design }) => catalogue.has(design))
        .map((record) => ({ player: number, record })),
    );
  }

  private isFriend(player: number): boolean {
    const { game, view } = this;
    return game.player(player).team === game.player(view.player ?? view.fogOf ?? player).team;
  }

  private isKnown(player: number, { seenBy }: DesignRecord): boolean {
    const { game, view } = this;
    return view.isOpen(player) || (seenBy & (1 << game.player(view.fogOf as number).team)) !== 0;
  }
}
