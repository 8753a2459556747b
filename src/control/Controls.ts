import { BuildList } from './BuildList';
import { type CommandSink, GameController } from './GameController';
import { GameMenu } from './GameMenu';
import { Jumps } from './Jumps';
import type { KeyMap } from './KeyMap';
import { inUsLayout } from './keyNames';
import { ACTIONS, ARROWS, type KeyAction } from './keys';
import type { PlayerData } from './PlayerData';
import { answerPrompt } from './prompts';
import { Selector } from './Selector';

export interface Press {
  /** As on a US keyboard. */
  readonly key: string;
  readonly action: KeyAction | undefined;
  readonly digit: number | undefined;
}

/** One person's keys in a match: it moves their cursor, changes their selection and gives their orders. */
export class Controls {
  readonly selector: Selector;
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
    this.jumps = new Jumps(data);
    this.controller = new GameController(sink, data.view.player ?? 0);
    this.menu = new GameMenu(data, this.selector, this.controller);
  }

  /** They can be rebound during a match. */
  get keys(): KeyMap {
    return this.keyMap();
  }

  /** Returns the key's action if it is for the screen rather than for the player's units. `stride` multiplies an arrow. */
  press(typed: string, stride = 1): KeyAction | undefined {
    const { data } = this;
    const key = inUsLayout(typed);
    const press = {
      key: this.keys.sharedDigits ? '' : key,
      action: this.keys.actionOf(typed),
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
    const offer =
      arrow && key.length > 1
        ? undefined
        : this.menu
            .offers()
            .find((candidate) => candidate.key === press.key || (action && candidate.action === action));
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
      list.highlighted = Math.max(
        0,
        list.entries.findIndex(({ design }) => design === data.selection[0]?.design),
      );
      data.prompt = { type: 'list', list };
    } else {
      data.view.nextSide();
      controller.player = data.view.player as number;
    }
  }

  private act(action: KeyAction, isAgain: boolean): boolean {
    const { data, selector, jumps } = this;
    switch (action) {
      case 'select':
        if (isAgain && data.selection.length > 0) selector.selectAlike();
        else selector.selectAtCursor();
        break;
      case 'order':
        if (data.commanded.length === 0) selector.selectAtCursor();
        else this.refuse(`${data.commanded[0].design.name} takes no orders here`);
        break;
      case 'toggle':
        this.refuse(selector.toggleAtCursor());
        break;
      case 'army':
        this.refuse(selector.selectArmy(isAgain));
        break;
      case 'worker':
        this.refuse(selector.selectWorker());
        break;
      case 'building':
        this.refuse(selector.selectBuilding());
        break;
      case 'enemy':
        this.refuse(jumps.toEnemy(isAgain));
        break;
      case 'alert':
        this.refuse(jumps.toAlert());
        break;
      case 'base':
        this.refuse(jumps.toBase());
        break;
      case 'box':
        data.prompt = { type: 'box', anchor: data.point };
        break;
      case 'labels':
        data.prompt = { type: 'labels', labels: jumps.labels() };
        break;
      case 'minimap':
        data.prompt = { type: 'minimap' };
        break;
      case 'bindGroup':
      case 'addToGroup':
      case 'bookmark':
      case 'jumpToBookmark':
        data.prompt = { type: 'digit', verb: action };
        break;
      case 'placeUnit':
      case 'side':
        if (!data.view.isSandbox) return false;
        this.actInSandbox(action);
        break;
      case 'inspect':
      case 'step':
      case 'watch':
      case 'scrollUp':
      case 'scrollDown':
      case 'designer':
      case 'pause':
      case 'faster':
      case 'slower':
      case 'quickSave':
      case 'quickLoad':
      case 'seekBack':
      case 'seekOn':
      case 'farBack':
      case 'farOn':
      case 'takeOver':
      case 'chat':
      case 'help':
      case 'back':
        return false;
      default:
        this.refuse(
          `${data.commanded.length === 0 ? 'Select your units first' : 'The selection cannot do that'}: ${ACTIONS[action].does}`,
        );
    }
    return true;
  }
}
