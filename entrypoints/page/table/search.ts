// The rows that `find` gives, and the test behind WAIT.
import type { PageFrame } from '../../../shared/page-frame.ts';
import { fold, oneLine } from '../../../shared/text.ts';
import { MAX_LABEL_LENGTH } from '../describe/naming.ts';
import { containerOf, fullText } from '../describe/owner.ts';
import { isRow, repeats } from '../describe/repeats.ts';
import { declaredRole } from '../describe/roles.ts';
import { isSecret } from '../describe/secrecy.ts';
import { textOf } from '../dom/text.ts';
import { allRoots, isWithin, matches } from '../dom/tree.ts';
import { describeFrame, framesIn } from '../layout/frames.ts';
import type { Collector } from './collector.ts';
import { controlAbove, roleOf } from './controls.ts';
import { isReadable, type Matcher, matchersOf, patternOf, textMatches } from './matching.ts';

/** Matches that are ranked. A query with more is too vague for the order to matter. */
const MAX_MATCHES = 500;

/** A match in a row or card brings this many of the controls beside it. */
const MAX_NEIGHBOURS = 6;

const NAMING_ATTRIBUTES = ['aria-label', 'placeholder', 'title', 'alt'];
const NAMED = `${NAMING_ATTRIBUTES.map((name) => `[${name}]`).join(', ')}, input, textarea`;

function namesOf(element: Element): string[] {
  const value =
    matches(element, 'input:not([type=hidden], [type=checkbox], [type=radio]), textarea') && !isSecret(element)
      ? (element as HTMLInputElement).value
      : '';
  return [value, ...NAMING_ATTRIBUTES.map((name) => element.getAttribute(name) ?? '')].filter(Boolean);
}

function matchesOf(fits: Matcher, roots: ParentNode[], scope: Element): Element[] {
  const named = roots.flatMap((root) =>
    Array.from(root.querySelectorAll(NAMED)).filter(
      (element) => namesOf(element).some(fits) && isWithin(element, scope),
    ),
  );
  const matches = new Set<Element>();
  for (const element of textMatches(fits, roots, scope)) if (matches.add(element).size > MAX_MATCHES) break;
  return Array.from(new Set([...matches, ...named.slice(0, MAX_MATCHES)]));
}

/** The words around the match, for a text too long to be a label. */
function excerpt(element: Element, query: string): string {
  const text = textOf(element, { limit: 20_000 });
  const start = Math.max(0, text.search(patternOf(query)) - MAX_LABEL_LENGTH / 3);
  return oneLine((start > 0 ? '…' : '') + text.slice(start), MAX_LABEL_LENGTH);
}

/** The control that a match is, names or lies in. */
function controlOf(match: Element): Element | undefined {
  const role = roleOf(match);
  const isOwn = (role && role !== 'region') || (match instanceof HTMLLabelElement && match.control);
  const holder = isOwn ? match : controlAbove(match);
  return (holder instanceof HTMLLabelElement && holder.control) || holder;
}

/** A card or a cell holds much else, so text inside it needs a row of its own to be pointed at. */
function standsFor(control: Element, match: Element): boolean {
  const role = declaredRole(control);
  const isWhole = role !== undefined && !['gridcell', 'treeitem', 'option'].includes(role);
  return control === match || isWhole || fullText(control) === fullText(match);
}

function collectMatch(element: Element, query: string, collector: Collector): void {
  const control = controlOf(element);
  if (!(control && standsFor(control, element)) && isReadable(element)) {
    const row = collector.add(element, 'text');
    if (row?.label.endsWith('…')) row.label = excerpt(element, query);
  }
  if (control) collector.add(control);
}

function collectNeighbours(element: Element, collector: Collector): void {
  const container = isRow(element) ? element : containerOf(element);
  if (!container || !(isRow(container) || repeats(container))) return;
  const neighbours = Array.from(container.querySelectorAll('a[href], button, input, select, textarea, [role]'));
  if (neighbours.length <= MAX_NEIGHBOURS) for (const neighbour of neighbours) collector.add(neighbour);
}

export function collectMatches(
  query: string,
  scope: Element,
  collector: Collector,
  budget: number,
): { more: boolean; fits?: Matcher } {
  const roots = allRoots();
  for (const frame of framesIn(roots)) if (isWithin(frame, scope)) collector.element(frame);
  for (const fits of matchersOf(query)) {
    const matches = matchesOf(fits, roots, scope);
    if (matches.length === 0) continue;
    const wanted = fold(query);
    const isExact = (element: Element): boolean =>
      [element.textContent ?? '', ...namesOf(element)].some((text) => text.length < 500 && fold(text) === wanted);
    const { exact = [], partial = [] } = Object.groupBy(matches, (element) => (isExact(element) ? 'exact' : 'partial'));
    const ranked = [...exact, ...partial];
    for (const element of ranked) {
      if (collector.size > budget) return { more: true, fits };
      collectMatch(element, query, collector);
    }
    for (const element of ranked) if (collector.size < budget) collectNeighbours(element, collector);
    return { more: false, fits };
  }
  return { more: false };
}

export function showsText(text: string): { found: boolean; frames: PageFrame[] } {
  const roots = allRoots();
  const pattern = patternOf(text);
  const fits = (candidate: string): boolean => pattern.test(candidate);
  for (const element of textMatches(fits, roots, document.documentElement)) {
    if (fits(textOf(element, { limit: 100_000 }))) return { found: true, frames: [] };
  }
  return { found: false, frames: framesIn(roots).flatMap((frame) => describeFrame(frame) ?? []) };
}
