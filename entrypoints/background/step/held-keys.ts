// The modifiers that a pointer operation holds.
import type { Tab } from '../tab/tab.ts';
import { chordEvents, type KeyEvent } from './key-chord.ts';

export interface HeldKeys {
  downs: KeyEvent[];
  ups: KeyEvent[];
  /** The bits that each event of the pointer carries. */
  modifiers: number;
}

/** Undefined unless every name is a modifier's. */
export function heldKeys(keys: string | undefined): HeldKeys | undefined {
  if (!keys?.trim()) return { downs: [], ups: [], modifiers: 0 };
  // They are what a chord holds around its last key.
  const events = chordEvents(`${keys.trim().replace(/[\s,+]+/g, '+')}+Space`);
  const count = ((events?.length ?? 0) - 2) / 2;
  return (
    events && { downs: events.slice(0, count), ups: events.slice(-count), modifiers: events[count]?.modifiers ?? 0 }
  );
}

/** Some pages follow the keys themselves, so they are really pressed. They are released whatever happens. */
export async function holding<T>(
  tab: Tab,
  keys: string | undefined,
  work: (modifiers: number) => Promise<T>,
): Promise<T> {
  const { downs = [], ups = [], modifiers = 0 } = heldKeys(keys) ?? {};
  if (modifiers === 0) return work(0);
  tab.debugger.require();
  for (const event of downs) tab.debugger.tell('Input.dispatchKeyEvent', event);
  try {
    return await work(modifiers);
  } finally {
    // Past the tab's own way, which sends no input once the user has cut the call off.
    for (const event of ups) {
      chrome.debugger.sendCommand({ tabId: tab.id }, 'Input.dispatchKeyEvent', { ...event }).catch(() => {});
    }
  }
}
