import { afterEach, expect, test, vi } from 'vitest';
import { Input } from '../../src/ui/terminal/Input';

const [QUERY, PUSH, POP] = ['\x1b[?u', '\x1b[>31u\x1b[?1004h', '\x1b[?1004l\x1b[<u'];

afterEach(() => vi.useRealTimers());

/** Each step is a sequence from the terminal, or whether releases are wanted. */
function after(...steps) {
  const result = { keys: [], held: [], written: '' };
  const listener = { onKey: (key) => result.keys.push(key), onHeld: (held) => Object.assign(result, { held }) };
  const input = new Input(listener, (text) => {
    result.written += text;
  });
  for (const step of steps)
    if (typeof step === 'boolean') input.releases.want(step);
    else input.feed(Buffer.from(`\x1b[${step}`));
  return result;
}

const ON = [true, '?0u', '?31u'];

test.each([
  ['97;;97u', 'a'],
  ['97:65;2;65u', 'A'],
  ['47:63;2u', '?'],
  ['97;65;65u', 'A'],
  ['1092::97;;1092u', 'ф'],
  ['1099::115;5u', 'CTRL_S'],
  ['115;133u', 'CTRL_S'],
  ['32;;32u', ' '],
  ['13u', 'ENTER'],
  ['57414;129u', 'ENTER'],
  ['27u', 'ESCAPE'],
  ['127u', 'BACKSPACE'],
  ['1;129A', 'UP'],
  ['1;130:2D', 'SHIFT_LEFT'],
  ['57419u', 'UP'],
  ['15;129~', 'F5'],
  ['5;1:2~', 'PAGE_UP'],
  ['57441;2u', undefined],
  ['97;3u', undefined],
  ['97;1:3u', undefined],
  ['99999999999u', undefined],
  ['55296u', undefined],
])('CSI %s is the key %s', (sequence, key) => {
  expect(after(...ON, sequence).keys).toEqual(key ? [key] : []);
});

test('a terminal that does not answer is only asked, and no key counts as held', () => {
  expect(after(true, true, 'A', false)).toEqual({ keys: ['UP'], held: [], written: QUERY });
});

test('one that grants no releases has no held keys, and still gets its mode back', () => {
  expect(after(true, '?0u', '?1u', 'A').held).toEqual([]);
  expect(after(true, '?0u', '?1u', false).written).toBe(QUERY + PUSH + QUERY + POP);
});

test('an answer that comes too late changes nothing', () => {
  expect(after(true, false, '?0u').written).toBe(QUERY);
});

test('a key is held until its release, whatever Shift does meanwhile, or until nobody wants to know', () => {
  expect(after(...ON, '119;;119u', 'C', '119;1:2;119u').held).toEqual(['w', 'RIGHT']);
  expect(after(...ON, '119;;119u', 'C', '119:87;2:3u', '1;2:3C').held).toEqual([]);
  expect(after(...ON, 'C', false).held).toEqual([]);
});

test('Ctrl-C waits until the terminal has left the protocol, so that the shell gets no release', () => {
  vi.useFakeTimers();
  const waiting = after(...ON, '99;5u', true, '99;5:3u');
  expect(waiting).toMatchObject({ keys: [], written: QUERY + PUSH + QUERY + POP + QUERY });
  vi.runAllTimers();
  expect(waiting.keys).toEqual(['CTRL_C']);
  expect(after(...ON, '99;5u', '99;5:3u', '?0u').keys).toEqual(['CTRL_C']);
});
