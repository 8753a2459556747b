import type { BuildList } from '../../../control/BuildList';
import type { Controls } from '../../../control/Controls';
import { choose } from '../../../control/prompts';
import type { Design } from '../../../sim/design/Design';
import { memoized } from '../../../view/memoized';
import { CHOOSE_CAP, type KeyCap, keyCap } from '../../drawing/keyCaps';
import { SEARCH_KEY, searched } from '../../menus/searched';
import { TextField } from '../../menus/TextField';
import type { Key } from '../../terminal/events';
import { searchableOf } from '../../workshop/describe';

/** A list in a match, whose letters are keys. */
export interface SearchedList {
  /** With no text, it is whole again, and keeps its highlight. */
  search(text: string | undefined): void;
  step(by: number): void;
  take(): void;
}

export const SEARCH_CAP = keyCap(SEARCH_KEY, 'search', true);
export const searchingCaps = (enterLabel: string): KeyCap[] => [
  CHOOSE_CAP,
  keyCap('ENTER', enterLabel),
  keyCap('ESCAPE', 'close'),
];

/** The search of the log or the build list, whichever is open. The match runs on meanwhile. */
export class ListSearch {
  private open: { readonly field: TextField; readonly list: SearchedList } | undefined = undefined;

  private readonly ofBuildList = memoized(
    (list: BuildList): SearchedList => ({
      search: (text) => list.narrowTo(text === undefined ? undefined : designsFound(list, text)),
      step: (by) => list.step(by),
      take: () => choose(this.controls, list),
    }),
  );

  constructor(
    private readonly controls: Controls,
    private readonly log: SearchedList & { readonly isOpen: boolean },
  ) {}

  /** What is being typed, if a search is on. */
  get field(): TextField | undefined {
    return this.open?.list === this.list ? this.open?.field : undefined;
  }

  /** Returns false if the key is not the search's. */
  answer(key: Key): boolean {
    const { list, field } = this;
    if (!list || (!field && key !== SEARCH_KEY)) return false;
    if (!field) {
      this.open = { list, field: new TextField() };
      list.search('');
    } else if (key === 'UP' || key === 'DOWN') list.step(key === 'UP' ? -1 : 1);
    else if (key === 'ENTER' || key === 'ESCAPE' || (key === 'BACKSPACE' && field.text === '')) {
      if (key === 'ENTER') list.take();
      this.open = undefined;
      list.search(undefined);
    } else if (field.onKey(key)) list.search(field.text);
    // As in every other list, it closes the list too.
    return key !== 'ESCAPE';
  }

  /** Two at a keyboard have no letters to type. */
  private get list(): SearchedList | undefined {
    const { keys, data } = this.controls;
    if (keys.shared) return undefined;
    return this.log.isOpen ? this.log : data.prompt?.type === 'list' ? this.ofBuildList(data.prompt.list) : undefined;
  }
}

function designsFound({ designs }: BuildList, text: string): Design[] {
  const items = designs.map((design) => ({ ...searchableOf(design), design }));
  return searched(items, text).map(({ design }) => design);
}
