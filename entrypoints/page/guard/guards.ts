// Remembers what each listed element meant whenever it was listed, and which element stands for it now.
import type { Leeway } from '../../../shared/freshness.ts';
import { containerOf, ownerOf } from '../describe/owner.ts';
import { perPass } from '../dom/pass.ts';
import { allIn, allRoots } from '../dom/tree.ts';
import { liveFigures } from '../settle/restless.ts';
import { identityChange, meaningChange, placeChange } from './changes.ts';
import { marksOf, type Meaning, meaningOf } from './meaning.ts';

/** Readings kept for one element. One that has changed this often since it was shown is stale anyway. */
const MAX_GUARDS_PER_KEY = 8;

/** Elements remembered in one document: a few hundred full tables. */
const MAX_KEYS = 20_000;

const SWEEP_EVERY = 100;
/** Readings this close in time belong to one table. */
const SAME_TABLE_MS = 1000;
/** With more elements just like it, none is searched for the successor of one that was redrawn. */
const MAX_ALIKE = 1000;

/** The latest keys outlive their elements, so that a refusal can still say what changed. */
const SPARED_KEYS = 300;

interface Entry {
  key: number;
  use: 'row' | 'focus';
  element: WeakRef<Element>;
  /** Oldest first. */
  guards: Guard[];
  /** Its element took the place of one just like it, so the page may do that again. */
  redrawn: boolean;
}

interface Guard {
  id: number;
  entry: Entry;
  meaning: Meaning;
}

/** The focus is remembered apart, so that reading it never renumbers a row. */
const entryOfElement = { row: new WeakMap<Element, Entry>(), focus: new WeakMap<Element, Entry>() };
/** Least recently listed first. */
const entries = new Set<Entry>();
const guards = new Map<number, Guard>();
let sizeAfterSweep = 0;
let lastId = 0;

function ticking(before: Meaning, now: Meaning): Leeway {
  return { elapsedMs: now.at - before.at };
}

function sameName(one: Meaning, other: Meaning): boolean {
  return one.role === other.role && one.label === other.label && one.context.bound === other.context.bound;
}

/** Whether the element now bears the very label and context that another was listed with. */
export function tookTwinsPlace(element: Element, before: Meaning, now: Meaning): boolean {
  if (sameName(before, now)) return false;
  const wasSo = ({ meaning }: Guard): boolean => meaning.at > before.at - SAME_TABLE_MS && sameName(meaning, now);
  return Array.from(entries).some(
    (entry) => entry.guards.some(wasSo) && entry.element.deref()?.isConnected && entry.element.deref() !== element,
  );
}

function isSameReading(before: Meaning, now: Meaning): boolean {
  const sameOptions =
    before.options.length === now.options.length &&
    before.options.every((label, place) => label === now.options[place]);
  const samePlace = before.route === now.route && before.context.firm === now.context.firm && before.size === now.size;
  return sameOptions && samePlace && meaningChange(before, now, ticking(before, now)) === undefined;
}

/** The rows whose elements have left the page, by their marks. */
const orphans = perPass((_page: Document) =>
  Map.groupBy(
    Array.from(entries).filter(({ element, use }) => use === 'row' && !element.deref()?.isConnected),
    ({ guards }) => guards.at(-1)?.meaning.marks,
  ),
);

const readingsOfAlike = perPass((_page: Document) => new Map<string, [Element, Meaning][]>());

/** The one element in the page that is what this reading's was, if there is just one. */
function onlyLike(shown: Meaning): Element | undefined {
  const [tag = ''] = shown.marks.split(' ');
  const known = readingsOfAlike(document);
  const kind = `${shown.role} ${shown.context.bound === undefined} ${shown.marks}`;
  if (!known.has(kind)) {
    const alike = allRoots()
      .flatMap((root) => allIn(root, CSS.escape(tag)))
      .filter((element) => shown.marks.startsWith(marksOf(element)));
    known.set(
      kind,
      alike.length > MAX_ALIKE
        ? []
        : alike.map((element) => [element, meaningOf(element, shown.role, shown.context.bound !== undefined)]),
    );
  }
  const [only, second] =
    known
      .get(kind)
      ?.filter(
        ([element, now]) => now.marks === shown.marks && !placeChange(shown, now, leewayFor(element, shown, now, true)),
      ) ?? [];
  return second ? undefined : only?.[0];
}

function moveTo(entry: Entry, element: Element): Entry {
  entry.element = new WeakRef(element);
  entryOfElement.row.set(element, entry);
  return entry;
}

/** For an element that has not been listed: the entry of the one that it was redrawn from, or a new one. */
function entryFor(element: Element, meaning: Meaning): Entry {
  const before = orphans(document)
    .get(meaning.marks)
    ?.findLast(({ guards }) => {
      const shown = guards.at(-1)?.meaning;
      return shown?.route === meaning.route && !placeChange(shown, meaning, leewayFor(element, shown, meaning, true));
    });
  const shown = before?.guards.at(-1)?.meaning;
  if (before?.redrawn && shown && onlyLike(shown) === element) return moveTo(before, element);
  return { key: ++lastId, use: 'row', element: new WeakRef(element), guards: [], redrawn: before !== undefined };
}

export function remember(
  element: Element,
  meaning: Meaning,
  use: 'row' | 'focus' = 'row',
): { key: number; guard: number } {
  let entry = entryOfElement[use].get(element) ?? (use === 'row' ? entryFor(element, meaning) : undefined);
  const latest = entry?.guards.at(-1);
  const isAnother = (before: Meaning): unknown =>
    identityChange(before, meaning, ticking(before, meaning)) ??
    (before.context.firm && tookTwinsPlace(element, before, meaning));
  if (!entry || (latest && isAnother(latest.meaning))) {
    entry = { key: ++lastId, use, element: new WeakRef(element), guards: [], redrawn: entry?.redrawn ?? false };
  }
  entryOfElement[use].set(element, entry);
  entries.delete(entry);
  entries.add(entry);
  if (latest?.entry === entry && isSameReading(latest.meaning, meaning)) {
    // Its clocks may tick from what has just been shown, and no longer from what was shown first.
    latest.meaning = meaning;
    return { key: entry.key, guard: latest.id };
  }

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

const figuresAround = perPass((element: Element) =>
  liveFigures([containerOf(element) ?? element, ...(ownerOf(element)?.nodes ?? [])]),
);

export function leewayFor(element: Element, before: Meaning, now: Meaning, live: boolean): Leeway {
  return { ...ticking(before, now), figures: live ? figuresAround(element) : undefined };
}

/** The guard's element or, where the page keeps redrawing that, the one that now stands for it. */
export function elementOf(id: number): Element | undefined {
  const guard = guards.get(id);
  const element = guard?.entry.element.deref();
  if (!guard || element?.isConnected) return element;
  const { entry, meaning } = guard;
  const successor = entry.redrawn ? onlyLike(meaning) : undefined;
  if (successor && !entryOfElement.row.has(successor)) moveTo(entry, successor);
  return successor;
}

export function readingOf(guard: number): Meaning | undefined {
  return guards.get(guard)?.meaning;
}
