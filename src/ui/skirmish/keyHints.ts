import { type KeyMap, UNBOUND } from '../../control/KeyMap';
import type { KeyAction } from '../../control/keys';
import type { Prompt } from '../../control/PlayerData';
import { capOf, directions, type KeyCap, keyCap } from '../drawing/keyCaps';
import type { Scene } from './Scene';

const DIGIT_LABELS = {
  bindGroup: 'bind the selection to this group',
  addToGroup: 'add the selection to this group',
  bookmark: 'bookmark this place',
  jumpToBookmark: 'jump to this bookmark',
};

/** The keys that work now, the most useful first. */
export const keyHints = (scene: Scene): KeyCap[] => allHints(scene).filter(({ name }) => name !== UNBOUND);

function allHints({ view, controls, data, screen: { runner }, inspector }: Scene): KeyCap[] {
  const { keys, menu } = controls;
  const { isPaused, players, timeline, network } = runner;
  const cap = (action: KeyAction, label: string, isQuiet = false) => capOf(keys, action, label, isQuiet);
  if (data.prompt)
    return [
      ...promptHints(data.prompt, cap, keys),
      cap('back', data.prompt.type === 'list' ? 'close' : 'cancel', true),
    ];

  const hasUnits = data.commanded.length > 0;
  const offers = menu.offers().flatMap(({ action, key, label }) => {
    if (label && key && !keys.sharedDigits) return { name: key, key, label };
    return label && action ? cap(action, label) : [];
  });
  const choosing = (['select', 'army', 'worker', 'building', 'box'] as const).map((name) => cap(name, name, hasUnits));
  return [
    ...(timeline ? [cap('seekBack', 'back'), cap('seekOn', 'on'), cap('takeOver', 'take over')] : []),
    ...(players.length === 0
      ? [cap('side', view.fogOf === undefined ? 'fog: none' : `fog: player ${view.fogOf}`)]
      : []),
    ...(view.isSandbox ? [cap('placeUnit', 'place'), cap('side', 'side')] : []),
    ...(inspector.isOpen ? [cap('step', 'step'), cap('watch', 'watch a cell'), cap('inspect', 'close')] : []),
    ...(hasUnits ? [...offers, cap('bindGroup', 'group')] : []),
    ...(view.player === undefined
      ? [cap('select', 'select'), ...(runner.can('setPace') ? [cap('faster', 'faster'), cap('slower', 'slower')] : [])]
      : choosing),
    ...(hasUnits ? [] : offers),
    ...(view.player === undefined ? [] : [cap('enemy', 'enemy', true), cap('base', 'base', true)]),
    ...(network ? [cap('chat', 'chat', true)] : []),
    cap('pause', isPaused ? 'resume' : 'pause', true),
    ...(inspector.isOpen ? [] : [cap('inspect', 'inspect', true)]),
    ...(view.player === undefined ? [] : [cap('designer', 'design', true)]),
    cap('labels', 'jump', true),
    cap('minimap', 'map', true),
    keys.sharedDigits
      ? { name: directions(keys), label: 'cursor', isQuiet: true }
      : cap('back', timeline ? 'leave' : 'menu', true),
    cap('help', 'help', true),
  ];
}

function promptHints(prompt: Prompt, cap: (action: KeyAction, label: string) => KeyCap, keys: KeyMap): KeyCap[] {
  const { sharedDigits } = keys;
  const arrows = (label: string) => ({ name: directions(keys), label });
  const byLetter = (name: string, label: string) => (sharedDigits ? [] : [{ name, label }]);
  switch (prompt.type) {
    case 'box':
      return [arrows('stretch the box'), cap('order', 'select what is in it')];
    case 'list': {
      const isUnits = prompt.list.makes === 'units';
      return [
        ...byLetter('a-z', isUnits ? 'queue one' : 'choose'),
        { name: directions(keys, ['up', 'down']), label: 'browse' },
        cap('order', 'take this one'),
        ...(isUnits ? [...byLetter('A-Z', 'repeat'), cap('cancel', 'cancel last')] : []),
      ];
    }
    case 'place':
      return [
        arrows('place it'),
        cap('order', `${prompt.builders.length > 0 ? 'build' : 'place'} ${prompt.design.name}`),
        ...(prompt.builders.length > 0 ? [] : [cap('side', 'change side')]),
      ];
    case 'digit':
      return [{ name: sharedDigits ?? '0-9', label: DIGIT_LABELS[prompt.verb] }];
    case 'labels':
      return [{ name: 'a-z', label: 'jump to that letter' }];
    case 'minimap':
      return [arrows('steer across the map'), cap('minimap', 'done')];
    case 'demolish':
      return [sharedDigits ? cap('order', 'demolish them') : keyCap('y', 'demolish the selected buildings')];
  }
}
