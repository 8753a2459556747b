import { BuildList } from './BuildList';
import { type CommandSink, GameController } from './GameController';
import { GameMenu } from './GameMenu';
import { Jumps } from './Jumps';
import type { KeyMap } from './KeyMap';
import { inUsLayout } from './keyNames';
import { ACTIONS, ARROWS, type KeyAction, ORDER_KEYS } from './keys';
import type { PlayerData } from './PlayerData';
import { isDigitVerb } from './Prompt';
import { answerPrompt } from './prompts';
import { Selector } from './Selector';
import { Splitter } from './Splitter';

export interface Press {
  /** As on a US keyboard. */
  readonly key: string;
  /** The same, but empty for one of two at a keyboard, whose letters all have other work. */
  readonly letter: string;
  readonly action: KeyAction | undefined;
  readonly digit: number | undefined;
}

/** One person's keys in a match: it moves their cursor, changes their selection and gives their orders. */
export class Controls {
  readonly selector: Selector;
  readonly splitter: Splitter;
  readonly jumps: Jumps;
  readonly controller: GameController;
  readonly menu: GameMenu;
  private lastKey = '';

  constructor(
    readonly data: PlayerData,
    sink: CommandSink,
    private readonly keyMap: () => KeyMap,
    /** Tells the player why a key did nothing, or what it did. */
    readonly say: (text: string, tone: 'refusal' | 'news') => void,
  ) {
    this.selector = new Selector(data);
    this.splitter = new Splitter(data, keyMap);
    this.jumps = new Jumps(data);
    this.controller = new GameController(sink, data.view.player ?? 0);
    this.menu = new GameMenu(data, this.selector, this.controller, (reason) => this.refuse(reason));
  }

  /** They can be rebound during a match. */
  get keys(): KeyMap {
    return this.keyMap();
  }

  /** Returns the key's action if it is for the screen rather than for the player's units. `stride` multiplies an arrow. */
  press(typed: string, stride = 1): KeyAction | undefined {
    const { data } = this;
    const key = inUsLayout(typed);
    const { keys } = this;
    const further = data.prompt?.type === 'more' ? keys.shared?.more.actionOf(key) : undefined;
    const press = {
      key,
      letter: keys.shared ? '' : key,
      action: further ?? keys.actionOf(typed),
      digit: /^\d$/.test(key) ? Number(key) : undefined,
    };
    const isAgain = key === this.lastKey;
    // A key that answered a prompt is not the first of a pair.
    const isAnswer = data.prompt !== undefined && answerPrompt(this, data.prompt, press);
    this.lastKey = isAnswer ? '' : key;
    if (isAnswer) return undefined;

    const { action, digit } = press;
    const arrow = action && ARROWS[action];
    // A letter may be an author's button, which comes before the cursor.
    const offers = arrow && key.length > 1 ? [] : this.menu.offers();
    const offer = offers.find((candidate) => candidate.key === press.letter || (action && candidate.action === action));
    if (offer) offer.run();
    else if (arrow) data.moveCursor([data.cursor.x + arrow[0] * stride, data.cursor.y + arrow[1] * stride]);
    else if (digit !== undefined) this.refuse(this.selector.selectGroup(digit, isAgain));
    else if (action && !this.act(action, isAgain)) return action;
    return undefined;
  }

  refuse(reason: string | undefined): void {
    if (reason) this.say(reason, 'refusal');
  }

  private actInSandbox(action: 'placeUnit' | 'side'): void {
    const { data, controller } = this;
    if (action === 'placeUnit') {
      const list = new BuildList(data.view, 'anything', []);
      const selected = list.entries.findIndex(({ design }) => design === data.selection[0]?.design);
      list.highlighted = Math.max(0, selected);
      data.prompt = { type: 'list', list };
    } else {
      data.view.nextSide();
      controller.player = data.view.player as number;
    }
  }

  /** Returns false if the action is the screen's. */
  private act(action: KeyAction, isAgain: boolean): boolean {
    const { data, selector, jumps } = this;
    const [first] = data.commanded;
    if (action === 'select' && isAgain && data.selection.length > 0) selector.selectAlike();
    else if (action === 'select' || (action === 'order' && !first)) selector.selectAtCursor();
    else if (action === 'order') this.refuse(`${first.design.name} takes no orders here`);
    else if (action === 'toggle') this.refuse(selector.toggleAtCursor());
    else if (action === 'army') this.refuse(selector.selectArmy(isAgain));
    else if (action === 'worker') this.refuse(selector.selectWorker(isAgain));
    else if (action === 'building') this.refuse(selector.selectBuilding());
    else if (action === 'enemy') this.refuse(jumps.toEnemy(isAgain));
    else if (action === 'alert') this.refuse(jumps.toAlert());
    else if (action === 'base') this.refuse(jumps.toBase());
    else if (action === 'box') data.prompt = { type: 'box', anchor: data.point };
    else if (action === 'split' && this.splitter.parts().length === 0)
      this.refuse('Select some units first, then split them');
    else if (action === 'split') data.prompt = { type: 'split' };
    else if (action === 'back' && this.keys.shared) data.prompt = { type: 'more' };
    else if (action === 'labels') data.prompt = { type: 'labels', labels: jumps.labels() };
    else if (action === 'minimap') data.prompt = { type: 'minimap' };
    else if (isDigitVerb(action)) data.prompt = { type: 'digit', verb: action };
    else if ((action === 'placeUnit' || action === 'side') && data.view.isSandbox) this.actInSandbox(action);
    else if (action in ORDER_KEYS)
      this.refuse(`${first ? 'The selection cannot do that' : 'Select your units first'}: ${ACTIONS[action].does}`);
    else return false;
    return true;
  }
}
