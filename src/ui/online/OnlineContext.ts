import type { OnlineClient } from '../../runner/OnlineClient';
import type { ScreenContext } from '../match/MatchView';
import type { Screen } from '../Screen';

/** The screen of a connection to a host or a lobby, as its pages know it. */
export interface OnlineContext extends OnlineClient, ScreenContext, Omit<Screen, 'close'> {
  readonly refusal: string;
  leaveRoom(): void;
}
