import { type Account, accountOf } from '../modules/economy/Account';
import { whyNotAffordable } from '../modules/economy/prices';
import { plannedSites } from '../modules/economy/sites';
import type { Design } from '../sim/design/Design';
import type { Game } from '../sim/Game';
import type { Area } from '../sim/map/Area';
import type { PlayerView } from './PlayerView';

/** One player's ore, and what it can buy. */
export class EconomyView {
  constructor(
    private readonly game: Game,
    private readonly view: PlayerView,
  ) {}

  get ore(): number {
    return this.account?.ore ?? 0;
  }

  get tier(): number {
    return this.account?.tier ?? 1;
  }

  plannedSites(): { design: Design; area: Area }[] {
    const { account } = this;
    return account ? plannedSites(this.game, account.number) : [];
  }

  whyNotAffordable(design: Design, price?: number): string | undefined {
    const { account } = this;
    return account ? whyNotAffordable(this.game, account.number, design, price) : 'You are not in this match';
  }

  private get account(): Account | undefined {
    const { player } = this.view;
    return player === undefined ? undefined : accountOf(this.game, player);
  }
}
