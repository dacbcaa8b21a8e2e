// Remembers what each listed element meant whenever it was listed, and checks it before input.
import { fromTo } from '../../../shared/freshness.ts';
import type { TargetCheck } from '../../../shared/page-api.ts';
import type { Declined, StaleCause } from '../../../shared/steps.ts';
import { identityChange, type Meaning, meaningChange, meaningOf, nameOf } from './meaning.ts';

/** Readings kept for one element. One that has changed this often since it was shown is stale anyway. */
const MAX_GUARDS_PER_KEY = 8;

/** Elements remembered in one document: a few hundred full tables. */
const MAX_KEYS = 20_000;

const SWEEP_EVERY = 100;

/** The latest keys outlive their elements, so that a refusal can still say what changed. */
const SPARED_KEYS = 300;

interface Entry {
  key: number;
  element: WeakRef<Element>;
  /** Oldest first. */
  guards: Guard[];
}

interface Guard {
  id: number;
  entry: Entry;
  meaning: Meaning;
}

export interface Target {
  kind: 'target';
  element: Element;
  shown: Meaning;
  now: Meaning;
}

/** The focus is remembered apart, so that reading it never renumbers a row. */
const entryOfElement = { row: new WeakMap<Element, Entry>(), focus: new WeakMap<Element, Entry>() };
/** Least recently listed first. */
const entries = new Set<Entry>();
const guards = new Map<number, Guard>();
let sizeAfterSweep = 0;
let lastId = 0;

function isSameReading(before: Meaning, now: Meaning): boolean {
  const sameOptions =
    before.options.length === now.options.length &&
    before.options.every((label, place) => label === now.options[place]);
  const samePlace = before.route === now.route && before.context.firm === now.context.firm;
  return sameOptions && samePlace && meaningChange(before, now) === undefined;
}

export function remember(
  element: Element,
  meaning: Meaning,
  use: 'row' | 'focus' = 'row',
): { key: number; guard: number } {
  let entry = entryOfElement[use].get(element);
  const latest = entry?.guards.at(-1);
  if (!entry || !latest || identityChange(latest.meaning, meaning)) {
    entry = { key: ++lastId, element: new WeakRef(element), guards: [] };
    entryOfElement[use].set(element, entry);
  }
  entries.delete(entry);
  entries.add(entry);
  if (latest?.entry === entry && isSameReading(latest.meaning, meaning)) return { key: entry.key, guard: latest.id };

  const guard = { id: ++lastId, entry, meaning };
  guards.set(guard.id, guard);
  // The first stays: it may be the only one that was shown, if later tables had no room for the row.
  if (entry.guards.push(guard) > MAX_GUARDS_PER_KEY) guards.delete(entry.guards.splice(1, 1)[0]?.id ?? 0);
  return { key: entry.key, guard: guard.id };
}

/** Forgets elements that are gone or renumbered, once enough have gathered, and returns their keys. */
export function sweep(): number[] {
  const goneKeys: number[] = [];
  if (entries.size > sizeAfterSweep + SWEEP_EVERY) {
    const spared = new Set(Array.from(entries).slice(-SPARED_KEYS));
    for (const entry of entries) {
      const element = entry.element.deref();
      const current =
        element?.isConnected && Object.values(entryOfElement).some((known) => known.get(element) === entry);
      if (spared.has(entry) || (current && entries.size <= MAX_KEYS)) continue;
      entries.delete(entry);
      for (const guard of entry.guards.splice(0)) guards.delete(guard.id);
      goneKeys.push(entry.key);
    }
    sizeAfterSweep = entries.size;
  }
  return goneKeys;
}

/** The key under which the element was last listed. */
export function keyOf(element: Element): number | undefined {
  return entryOfElement.row.get(element)?.key;
}

export function stale(reason: string, cause?: StaleCause): Declined {
  return { kind: 'stale', reason, cause };
}

export function refused(reason: string): Declined {
  return { kind: 'refused', reason };
}

export function elementOf(guard: number): Element | undefined {
  const element = guards.get(guard)?.entry.element.deref();
  return element?.isConnected ? element : undefined;
}

/** The element behind a guard, if it still means what it did. */
export function verify({ guard, identityOnly }: TargetCheck): Target | Declined {
  return verifyBy(guard, identityOnly ? identityChange : meaningChange);
}

export function verifyBy(
  guard: number,
  changeOf: (shown: Meaning, now: Meaning) => string | undefined,
): Target | Declined {
  const shown = guards.get(guard)?.meaning;
  if (!shown) return stale('the target has changed since it was shown.');
  const element = elementOf(guard);
  if (!element) return stale(`${nameOf(shown)} is no longer in the page.`);
  const now = meaningOf(element, shown.role, shown.context.bound !== undefined);
  if (now.route !== shown.route) return stale(`the page has gone ${fromTo(shown.route, now.route)}.`);
  now.context = { ...now.context, firm: now.context.firm || shown.context.firm };
  const change = changeOf(shown, now);
  return change ? stale(change) : { kind: 'target', element, shown, now };
}

/** For each target, why it no longer means what it did, or null. */
export function changes(checks: TargetCheck[]): (Declined | null)[] {
  return checks.map(verify).map((verdict) => (verdict.kind === 'target' ? null : verdict));
}

/** A guard for each element as it reads now, or null if its number no longer stands for it. */
export function reread(ids: number[]): (number | null)[] {
  return ids.map((guard) => {
    const target = verify({ guard, identityOnly: true });
    return target.kind === 'target' ? remember(target.element, target.now).guard : null;
  });
}
