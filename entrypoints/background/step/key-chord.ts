// From a key's name, such as `Control+A`, to the events of pressing it.
import {
  _keyDefinitions as keyDefinitions,
  type KeyDefinition,
} from 'puppeteer-core/internal/common/USKeyboardLayout.js';
import type { CommandParams } from '../tab/debugger.ts';
import { macCommand } from './mac-commands.ts';

export type KeyEvent = CommandParams<'Input.dispatchKeyEvent'>;

const isMac = (): boolean => navigator.platform.startsWith('Mac');
const MODIFIER_BITS: Record<string, number> = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };
const SHIFT = 8;

const ALIASES: Record<string, string> = {
  ctrl: 'Control',
  cmd: 'Meta',
  command: 'Meta',
  win: 'Meta',
  option: 'Alt',
  esc: 'Escape',
  return: 'Enter',
  del: 'Delete',
  ins: 'Insert',
  spacebar: 'Space',
  plus: '+',
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  pgup: 'PageUp',
  pgdn: 'PageDown',
};

const layout = new Map<string, KeyDefinition>(Object.entries(keyDefinitions));
const namesInLowerCase = new Map([
  ...Array.from(layout.keys(), (name) => [name.toLowerCase(), name] as const),
  ...Object.entries(ALIASES),
]);

function definitionOf(name: string): KeyDefinition | undefined {
  if (Array.from(name).length === 1) return layout.get(name) ?? { key: name, text: name };
  const plain = name.toLowerCase().replace(/[\s_]/g, '');
  if (plain === 'mod' || plain === 'controlormeta') return layout.get(isMac() ? 'Meta' : 'Control');
  return layout.get(namesInLowerCase.get(plain) ?? '');
}

function eventsOf(definition: KeyDefinition, modifiers: number): [down: KeyEvent, up: KeyEvent] {
  const { code, keyCode: windowsVirtualKeyCode, location } = definition;
  const key = (modifiers & SHIFT && definition.shiftKey) || definition.key || '';
  const text = modifiers & ~SHIFT ? undefined : (definition.text ?? (key.length === 1 ? key : undefined));
  const command = isMac() ? macCommand(key, (name) => Boolean(modifiers & (MODIFIER_BITS[name] ?? 0))) : undefined;
  const common = { key, code, windowsVirtualKeyCode, location, modifiers };
  return [
    { ...common, type: text ? 'keyDown' : 'rawKeyDown', text, commands: command ? [command] : undefined },
    { ...common, type: 'keyUp' },
  ];
}

/** The events that type one character. */
export function characterEvents(character: string): KeyEvent[] {
  return eventsOf(layout.get(character) ?? { key: character, text: character }, /^[A-Z]$/.test(character) ? SHIFT : 0);
}

/** Undefined if a name in the chord is not a key's. */
export function chordEvents(chord: string): KeyEvent[] | undefined {
  const names =
    chord.length === 1
      ? [chord]
      : chord.trim().split(/(?<=[^+\s])\s*\+\s*|(?<=^(?:ctrl|control|alt|shift|cmd|meta))-/i);
  const last = names.pop() ?? '';
  const held = names.map(definitionOf);
  if (!held.every((definition) => MODIFIER_BITS[definition?.key ?? ''])) return undefined;

  // In `Control+A` the capital only names the key.
  const main = definitionOf(names.length > 0 && /^[a-z]$/i.test(last) ? `Key${last.toUpperCase()}` : last);
  if (!main) return undefined;
  let modifiers = 0;
  const [downs, ups]: [KeyEvent[], KeyEvent[]] = [[], []];
  for (const definition of held as KeyDefinition[]) {
    ups.unshift(eventsOf(definition, modifiers)[1]);
    modifiers |= MODIFIER_BITS[definition.key ?? ''] ?? 0;
    downs.push(eventsOf(definition, modifiers)[0]);
  }
  return [...downs, ...eventsOf(main, modifiers), ...ups];
}
