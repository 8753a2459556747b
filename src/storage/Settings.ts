import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { checkSchema, type Report } from '../content/checking/checkSchema';
import type { Problem } from '../content/checking/Problem';
import { type Draft, isFields } from '../content/Draft';
import { firstCharacters, LONGEST_NAME, printable } from '../content/text';
import { editYaml } from '../content/yaml/editYaml';
import { MAX_DESIGN_BYTES, readDraft } from '../content/yaml/readDraft';
import { YamlDraft } from '../content/yaml/YamlDraft';
import { type Bindings, KeyMap } from '../control/KeyMap';
import { keyName, parseKey, whyNotBindable } from '../control/keyNames';
import { ACTION_NAMES, ACTIONS, type KeyAction } from '../control/keys';
import { InputError } from '../sim/support/InputError';
import { withLock } from './withLock';
import { writeEdited } from './writeWhole';

export const CHOICES = {
  colours: ['auto', 'truecolor', '256', '16', 'none'],
  glyphs: ['auto', 'unicode', 'ascii'],
  mouse: ['on', 'off'],
  bell: ['off', 'on'],
} as const;

export type Choices = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

type Changes = readonly [path: string[], value: unknown][];

const key = { type: 'string' } as const;

const schema = {
  type: 'object',
  additionalProperties: false,
  properties: {
    colours: { enum: [...CHOICES.colours, 256, 16] },
    glyphs: { enum: CHOICES.glyphs },
    mouse: { enum: [...CHOICES.mouse, true, false] },
    bell: { enum: [...CHOICES.bell, true, false] },
    name: { type: ['string', 'null'], maxLength: LONGEST_NAME },
    server: { type: ['string', 'null'], maxLength: 200 },
    keys: {
      type: ['object', 'null'],
      additionalProperties: false,
      properties: Object.fromEntries(ACTION_NAMES.map((action) => [action, { type: ['string', 'array'], items: key }])),
    },
  },
};

/** The player's settings.yaml. What is wrong in it is reported and passed over, and the rest holds. */
export class Settings {
  readonly path: string;
  choices: Choices = { colours: 'auto', glyphs: 'auto', mouse: 'on', bell: 'off' };
  /** What others see in a network game. It is empty unless the player has given one. */
  name = '';
  /** The lobby that they usually play on, and send their scores to. */
  server = '';
  keys = new KeyMap();
  problems: Problem[] = [];

  constructor(home: string) {
    this.path = join(home, 'settings.yaml');
    this.load();
  }

  choose<Name extends keyof Choices>(name: Name, value: Choices[Name]): void {
    this.edit([[[name], value]]);
  }

  write(field: 'name' | 'server', text: string): void {
    this.edit([[[field], text || undefined]]);
  }

  /** A binding that is the default is taken out of the file. */
  bind(bindings: Bindings): void {
    this.edit(
      Object.entries(bindings).map(([action, keys]) => {
        const isDefault = keys.join() === ACTIONS[action as KeyAction].keys.join();
        return [['keys', action], isDefault ? undefined : keys.length === 1 ? keyName(keys[0]) : keys.map(keyName)];
      }),
    );
  }

  resetKeys(): void {
    this.edit([[['keys'], undefined]]);
  }

  private read(): Draft | undefined {
    return existsSync(this.path) ? readDraft(this.path, MAX_DESIGN_BYTES) : undefined;
  }

  private load(): void {
    const draft = this.read();
    const fields = draft?.fields ?? {};
    this.problems = syntaxProblemsOf(draft);
    const report: Report = (path, message, pointer) =>
      draft && this.problems.push({ ...draft.locate(path, pointer), message });
    if (draft) checkSchema(schema, fields, report);

    const choice = (name: keyof Choices) => {
      const text = typeof fields[name] === 'boolean' ? (fields[name] ? 'on' : 'off') : String(fields[name]);
      return [name, CHOICES[name].find((option) => option === text) ?? CHOICES[name][0]];
    };
    this.choices = Object.fromEntries((Object.keys(CHOICES) as (keyof Choices)[]).map(choice));
    this.name = firstCharacters(printable(String(fields.name ?? '')), LONGEST_NAME);
    this.server = typeof fields.server === 'string' ? fields.server : '';
    this.keys = readKeys(isFields(fields.keys) ? fields.keys : {}, report);
  }

  private edit(changes: Changes): void {
    withLock(this.path, () => writeEdited(this.path, this.textWith(changes)));
    this.load();
  }

  /** Goes into the YAML as it is now, so comments, and changes made in an editor or another terminal, are kept. */
  private textWith(changes: Changes): string {
    const draft = this.read();
    const [problem] = syntaxProblemsOf(draft);
    if (problem) throw new InputError(`Mend ${this.path} first: ${problem.message}`);
    return editYaml(draft instanceof YamlDraft ? draft.text : '', (yaml) => {
      for (const [path, value] of changes) yaml.set(path, value);
    });
  }
}

/** A file with nothing but comments in it is no fault here. */
const syntaxProblemsOf = (draft?: Draft): Problem[] =>
  !draft || (draft instanceof YamlDraft && draft.isEmpty) ? [] : [...draft.problems];

/** A binding that clashes is reported and dropped, which brings its default back, and that may clash in turn. */
function readKeys(written: Readonly<Record<string, unknown>>, report: Report): KeyMap {
  const bindings: Bindings = {};
  for (const action of ACTION_NAMES) {
    const names = [written[action]].flat();
    if (!names.every((name) => typeof name === 'string')) continue;
    const fault = names.map(whyNotBindable).find(Boolean);
    if (fault) report(['keys', action], fault);
    else bindings[action] = names.map(parseKey);
  }
  for (;;) {
    const keys = new KeyMap({ ...bindings });
    const clash = keys.firstClash();
    if (!clash) return keys;
    const { action, key: taken, other } = clash;
    report(
      ['keys', action],
      `${keyName(taken)} is also the key for "${other}" (${ACTIONS[other].does}); give one of them another`,
    );
    delete bindings[action];
  }
}
