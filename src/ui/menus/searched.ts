/** It begins a search in a list whose letters are keys. In any other list, typing does. */
export const SEARCH_KEY = '/';
export const SEARCH_PROMPT = 'type to search';

export interface Searchable {
  readonly label: string;
  /** More words by which it can be found. */
  readonly tags?: string;
  readonly hint?: string;
}

/** Case, accents and what stands between words make no difference to a search, and "tier 2" is one word. */
const plain = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .replace(/\btier (?=\d)/g, 'tier')
    .trim();

/** Each word must be in an item's name, or begin one of its other words. Names come first, and descriptions last. */
export function searched<Item extends Searchable>(items: readonly Item[], text: string): Item[] {
  const wanted = plain(text);
  const words = wanted.split(' ');
  const rankOf = ({ label, tags = '', hint = '' }: Item) => {
    const name = plain(label);
    const hasAll = (others: string) =>
      words.every((word) => name.includes(word) || ` ${plain(others)}`.includes(` ${word}`));
    if (name.includes(wanted)) return name === wanted ? 0 : name.startsWith(wanted) ? 1 : 2;
    return hasAll(tags) ? 3 : hasAll(`${tags} ${hint}`) ? 4 : -1;
  };
  return items
    .map((item) => ({ item, rank: rankOf(item) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
