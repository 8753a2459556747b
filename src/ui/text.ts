/** Measuring and cutting text for the screen, where every character fills one column. */

export const widthOf = (text: string): number => [...text].length;

export const cut = (text: string, width: number): string =>
  widthOf(text) <= width ? text : `${[...text].slice(0, Math.max(0, width - 1)).join('')}…`;

/** Breaks at spaces, and inside a word only when it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  return (
    text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{${width}}`, 'gu'))?.map((line) => line.trimEnd()) ?? []
  );
}

export const grouped = (number: number): string => Math.round(number).toLocaleString('en');

/** A fault's first line with only the last folder of its path, which leaves room for the message. */
export const briefly = (fault: string): string =>
  fault.split('\n')[0].replace(/^.*?([^/\\]+[/\\][^/\\]+:\d+:\d+: )/, '$1');
