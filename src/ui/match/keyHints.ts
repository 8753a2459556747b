import type { KeyAction } from '../../control/keys';
import type { Prompt } from '../../control/PlayerData';
import type { KeyCap } from '../keyCaps';
import { cut } from '../text';
import type { Scene } from './Scene';

const DIGIT_LABELS = {
  bindGroup: 'bind the selection to this group',
  addToGroup: 'add the selection to this group',
  bookmark: 'bookmark this place',
  jumpToBookmark: 'jump to this bookmark',
};

/** The keys that work now, the most useful first. */
export function keyHints({ controls, data, isPaused, isReplay, inspector }: Scene): KeyCap[] {
  const { keys, menu } = controls;
  const cap = (action: KeyAction, label: string, isQuiet = false): KeyCap => ({
    name: keys.nameOf(action),
    key: keys.keysOf(action)[0],
    label: cut(label, 24),
    isQuiet,
  });
  if (data.prompt)
    return [...promptHints(data.prompt, cap), cap('back', data.prompt.type === 'list' ? 'close' : 'cancel', true)];

  const hasUnits = data.commanded.length > 0;
  const offers = menu
    .offers()
    .flatMap(({ action, key = '', label }) => (!label ? [] : action ? cap(action, label) : { name: key, key, label }));
  const choosing = [
    cap('select', 'select', hasUnits),
    cap('army', 'army', hasUnits),
    cap('worker', 'worker', hasUnits),
    cap('building', 'building', hasUnits),
    cap('box', 'box', hasUnits),
  ];
  return [
    ...(isReplay
      ? [
          cap('seekBack', 'back'),
          cap('seekOn', 'on'),
          cap('side', data.fogOf === undefined ? 'fog: none' : `fog: player ${data.fogOf}`),
          cap('takeOver', 'take over'),
        ]
      : []),
    ...(data.isSandbox ? [cap('placeUnit', 'place'), cap('side', 'side')] : []),
    ...(inspector.isOpen ? [cap('step', 'step'), cap('watch', 'watch a cell'), cap('inspect', 'close')] : []),
    ...(hasUnits ? [...offers, cap('bindGroup', 'group')] : []),
    ...(data.player === undefined
      ? [cap('select', 'select'), cap('faster', 'faster'), cap('slower', 'slower')]
      : choosing),
    ...(hasUnits ? [] : offers),
    ...(data.player === undefined ? [] : [cap('enemy', 'enemy', true), cap('base', 'base', true)]),
    cap('pause', isPaused ? 'resume' : 'pause', true),
    ...(inspector.isOpen ? [] : [cap('inspect', 'inspect', true)]),
    ...(data.player === undefined ? [] : [cap('designer', 'design', true)]),
    cap('labels', 'jump', true),
    cap('minimap', 'map', true),
    cap('back', isReplay ? 'leave' : 'menu', true),
    cap('help', 'help', true),
  ];
}

function promptHints(prompt: Prompt, cap: (action: KeyAction, label: string) => KeyCap): KeyCap[] {
  const arrows = (label: string) => ({ name: '←↑↓→', label });
  switch (prompt.type) {
    case 'box':
      return [arrows('stretch the box'), cap('order', 'select what is in it')];
    case 'list': {
      const isUnits = prompt.list.makes === 'units';
      return [
        { name: 'a-z', label: isUnits ? 'queue one' : 'choose' },
        { name: '↑↓', label: 'browse' },
        cap('order', 'take this one'),
        ...(isUnits ? [{ name: 'A-Z', label: 'repeat' }, cap('cancel', 'cancel last')] : []),
      ];
    }
    case 'place':
      return [
        arrows('place it'),
        cap('order', `${prompt.builders.length > 0 ? 'build' : 'place'} ${prompt.design.name}`),
        ...(prompt.builders.length > 0 ? [] : [cap('side', 'change side')]),
      ];
    case 'digit':
      return [{ name: '0-9', label: DIGIT_LABELS[prompt.verb] }];
    case 'labels':
      return [{ name: 'a-z', label: 'jump to that letter' }];
    case 'minimap':
      return [arrows('steer across the map'), cap('minimap', 'done')];
    case 'demolish':
      return [{ name: 'y', key: 'y', label: 'demolish the selected buildings' }];
  }
}
