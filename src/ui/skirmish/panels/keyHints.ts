import type { Controls } from '../../../control/Controls';
import { UNBOUND } from '../../../control/KeyMap';
import { ACTIONS, type KeyAction } from '../../../control/keys';
import type { Prompt } from '../../../control/Prompt';
import { offersFields } from '../../../control/placing';
import { capOf, directions, type KeyCap, keyCap } from '../../drawing/keyCaps';
import { cut } from '../../drawing/text';
import type { Scene } from '../Scene';
import { SEARCH_CAP, searchingCaps } from './ListSearch';

const DIGIT_LABELS = {
  bindGroup: 'bind the selection to this group',
  addToGroup: 'add the selection to this group',
  bookmark: 'bookmark this place',
  jumpToBookmark: 'jump to this bookmark',
};

/** The keys that work now, the most useful first. */
export const keyHints = (scene: Scene): KeyCap[] =>
  scene.search.field ? searchingCaps('take this one') : allHints(scene).filter(({ name }) => name !== UNBOUND);

function allHints({ view, controls, data, screen: { runner }, inspector }: Scene): KeyCap[] {
  const { keys, menu } = controls;
  const { isPaused, players, timeline, network } = runner;
  const cap = (action: KeyAction, label: string, isQuiet = false) => capOf(keys, action, label, isQuiet);
  if (data.prompt?.type === 'more') return [...moreHints(controls), cap('back', 'close', true)];
  if (data.prompt)
    return [
      ...promptHints(data.prompt, cap, controls),
      cap('back', data.prompt.type === 'list' ? 'close' : data.prompt.type === 'route' ? 'done' : 'cancel', true),
    ];

  const hasUnits = data.commanded.length > 0;
  const offers = menu.offers().flatMap(({ action, key, label }) => {
    if (label && key && !keys.shared) return { name: key, key, label };
    return label && action ? cap(action, label) : [];
  });
  const choosing = (['select', 'army', 'worker', 'building', 'box'] as const).map((name) => cap(name, name, hasUnits));
  return [
    ...(timeline ? [cap('seekBack', 'back'), cap('seekOn', 'on')] : []),
    ...(timeline && !runner.refusals.takeOver ? [cap('takeOver', 'take over')] : []),
    ...(players.length === 0
      ? [cap('side', view.fogOf === undefined ? 'fog: none' : `fog: player ${view.fogOf}`)]
      : []),
    ...(view.isSandbox ? [cap('placeUnit', 'place'), cap('side', 'side')] : []),
    ...(inspector.isOpen ? [cap('step', 'step'), cap('watch', 'watch a cell'), cap('inspect', 'close')] : []),
    ...(hasUnits
      ? [...offers, ...(data.selection.length > 1 ? [cap('split', 'split')] : []), cap('bindGroup', 'group')]
      : []),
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
    ...(keys.shared ? [{ name: directions(keys), label: 'cursor', isQuiet: true }] : []),
    cap('back', keys.shared ? 'more' : timeline ? 'leave' : 'menu', true),
    cap('help', 'help', true),
  ];
}

function moreHints({ keys, menu, data }: Controls): KeyCap[] {
  const cap = (action: KeyAction, label: string) => capOf(keys.shared?.more ?? keys, action, label);
  const offers = menu.offers().flatMap(({ action, label }) => (action && label ? cap(action, label) : []));
  return [
    ...(data.selection.length > 1 ? [cap('split', 'split')] : []),
    ...offers,
    cap('alert', 'alert'),
    cap('enemyDesigns', 'foes'),
  ];
}

function promptHints(
  prompt: Exclude<Prompt, { type: 'more' }>,
  cap: (action: KeyAction, label: string) => KeyCap,
  { keys, splitter }: Controls,
): KeyCap[] {
  const { shared } = keys;
  const arrows = (label: string) => ({ name: directions(keys), label });
  switch (prompt.type) {
    case 'box':
      return [arrows('stretch the box'), cap('order', 'select what is in it')];
    case 'list': {
      const { makes, pages } = prompt.list;
      const isUnits = makes === 'units';
      if (shared) return [cap('order', 'take'), ...(isUnits ? [cap('select', 'repeat')] : [])];
      return [
        { name: 'a-z', label: isUnits ? 'queue one' : 'choose' },
        ...(pages > 1 ? [cap('scrollDown', 'next page')] : []),
        { name: directions(keys, ['up', 'down']), label: 'browse' },
        cap('order', 'take this one'),
        ...(isUnits ? [{ name: 'A-Z', label: 'repeat' }, cap('cancel', 'cancel last')] : []),
        SEARCH_CAP,
      ];
    }
    case 'place': {
      const { design, builders, anchor } = prompt;
      const verb = builders.length > 0 ? 'build' : 'place';
      if (anchor) return [arrows('stretch the row'), cap('order', `${verb} the row`), cap('box', 'just one')];
      return [
        arrows('place it'),
        cap('order', `${verb} ${design.name}`),
        ...(offersFields(prompt) ? [cap(shared ? 'building' : 'expand', 'next field')] : []),
        builders.length > 0 ? cap('base', 'by the base') : cap('side', 'change side'),
        cap('box', 'a row'),
      ];
    }
    case 'line':
      return [
        arrows('stretch the line'),
        cap('order', 'move to it'),
        cap('attackMove', 'attack-move to it'),
        cap('queueMove', 'queue'),
      ];
    case 'area':
      return [
        arrows('stretch the area'),
        cap('order', ACTIONS[prompt.offer.action as KeyAction].does),
        cap('queueMove', 'queue'),
      ];
    case 'route':
      return [
        arrows('choose a place'),
        cap('order', `add it to the route${prompt.points.length > 0 ? ` (${prompt.points.length})` : ''}`),
      ];
    case 'split':
      return splitter.parts().map(({ key, label, units }) => keyCap(key, `${cut(label, 10)} ${units.length}`));
    case 'digit':
      return [{ name: shared?.digits ?? '0-9', label: DIGIT_LABELS[prompt.verb] }];
    case 'labels':
      return [{ name: 'a-z', label: 'jump to that letter' }];
    case 'minimap':
      return [arrows('steer across the map'), cap('minimap', 'done')];
    case 'demolish':
      return [shared ? cap('order', 'demolish them') : keyCap('y', 'demolish the selected buildings')];
  }
}
