/** Cutting and wrapping text for the screen, by columns and never inside a character. */
import { columnsOf, padded, widthOf } from '../../content/text';

export { padded, widthOf };

export function cut(text: string, width: number): string {
  const columns = columnsOf(text);
  if (columns.length <= width) return text;
  const end = Math.max(0, width - 1);
  return `${columns.slice(0, columns[end] === '' ? end - 1 : end).join('')}…`;
}

/** Breaks at line ends and spaces, and inside a word only when it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  const line = new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{1,${width}}(?!>)|x>`, 'g');
  return text.split(/\r\n?|\n/).flatMap((paragraph) => {
    const columns = columnsOf(paragraph.replaceAll('\t', ' '));
    // One letter a column lets a pattern count them; `>` is the second half of a wide character.
    const outline = columns.map((column) => (column === ' ' ? ' ' : column === '' ? '>' : 'x')).join('');
    return Array.from(outline.matchAll(line), ({ 0: { length }, index }) =>
      columns
        .slice(index, index + length)
        .join('')
        .trimEnd(),
    );
  });
}

export const grouped = (number: number): string => Math.round(number).toLocaleString('en');

export const signed = (number: number): string => (number > 0 ? `+${number}` : String(number));

/** In at most four characters, such as 950, 1.4k or 27k. */
export function abridged(number: number): string {
  const [unit, suffix] = number >= 999_500 ? [1e6, 'M'] : number >= 999.5 ? [1e3, 'k'] : [1, ''];
  return (number / unit).toFixed(unit > 1 && number < 9.95 * unit ? 1 : 0) + suffix;
}

/** A fault's first line with only the last folder of its path, which leaves room for the message. */
export const briefly = (fault: string): string =>
  fault.split('\n')[0].replace(/^.*?([^/\\]+[/\\][^/\\]+:\d+:\d+: )/, '$1');
