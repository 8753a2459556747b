import { isDeepStrictEqual } from 'node:util';
import { type Document, parse, parseDocument } from 'yaml';

const withoutPadding = (line: string) => line.replace(/(?<=\S) +/g, '');

/** Changes a YAML text and keeps its comments, its line ends, and the spacing of lines that did not change. */
export function editYaml(text: string, change: (document: Document) => void): string {
  const document = parseDocument(text, { merge: true });
  change(document);
  const edited = document.toString({ lineWidth: 0 });
  const written = new Map(text.split(/\r?\n/).map((line) => [withoutPadding(line), line]));
  const respaced = edited.replace(/.+/g, (line) => written.get(withoutPadding(line)) ?? line);
  // The change may itself have been one of spacing, inside a name.
  const isSame = isDeepStrictEqual(parse(respaced, { merge: true, logLevel: 'error' }), document.toJS());
  return (isSame ? respaced : edited).replaceAll('\n', text.includes('\r\n') ? '\r\n' : '\n');
}
