// The rows that `find` gives, and the test behind WAIT.
import type { PageFrame } from '../../../shared/page-frame.ts';
import { fold, oneLine, unspaced } from '../../../shared/text.ts';
import { MAX_LABEL_LENGTH } from '../describe/naming.ts';
import { containerOf, fullText, surroundings } from '../describe/owner.ts';
import { isRow, onOneLine, repeats } from '../describe/repeats.ts';
import { declaredRole } from '../describe/roles.ts';
import { boxOf } from '../dom/pass.ts';
import { isRendered, textOf } from '../dom/text.ts';
import { allIn, allRoots, childrenOf, isWithin, matches, OPAQUE } from '../dom/tree.ts';
import { describeFrame, framesIn, isFrame } from '../layout/frames.ts';
import { cellOf } from './cells.ts';
import type { Collector, Found } from './collector.ts';
import { CONTROL, controlOf, drawnWords, labelFits, labelMatches, namesOf } from './labelled.ts';
import { isReadable, type Matcher, matchersOf, patternOf, textMatches } from './matching.ts';

/** Matches that are ranked. A query with more is too vague for the order to matter. */
const MAX_MATCHES = 500;

/** A match in a row or card brings this many of the controls beside it. */
const MAX_NEIGHBOURS = 20;

/** A taller row, or a card that says more, is a section of the page. */
const MAX_ROW_HEIGHT = 300;
const MAX_CARD_TEXT = 400;

export interface Search {
  more: boolean;
  fits?: Matcher;
  /** What is printed together: a row or card with its matches, or a match alone. */
  groups: Map<Found, Element>;
  /** Controls that are no matches, and how many more of those were left out. */
  beside: Set<Found>;
  besideLeft: number;
}

/** Words for screen readers, which nobody sees, are still the label that a row prints. */
function namesItsControl(element: Element, fits: Matcher): boolean {
  const control = controlOf(element);
  return control !== undefined && labelFits(control, fits);
}

function matchesOf(query: string, fits: Matcher, roots: ParentNode[], scope: Element): Element[] {
  const worded = new Set<Element>();
  const isWanted = (element: Element): boolean => isReadable(element) || namesItsControl(element, fits);
  for (const element of textMatches(fits, roots, scope, isWanted)) if (worded.add(element).size > MAX_MATCHES) break;
  const labelled = labelMatches(fits, roots, worded.size === 0).filter((element) => isWithin(element, scope));
  const wanted = unspaced(fold(query));
  const isExact = (element: Element): boolean =>
    [element.textContent ?? '', ...namesOf(element)].some(
      (text) => text.length < 500 && unspaced(fold(text)) === wanted,
    );
  const all = new Set([...worded, ...labelled.slice(0, MAX_MATCHES)]);
  const { exact = [], partial = [] } = Object.groupBy(all, (element) => (isExact(element) ? 'exact' : 'partial'));
  return [...exact, ...partial];
}

/** The words around the match, for a text too long to be a label. */
function excerpt(element: Element, query: string): string {
  const text = textOf(element, { limit: 20_000 });
  const start = Math.max(0, text.search(patternOf(query)) - MAX_LABEL_LENGTH / 3);
  return oneLine((start > 0 ? '…' : '') + text.slice(start), MAX_LABEL_LENGTH);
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
    else if (row?.label === '') row.label = oneLine(drawnWords(element), MAX_LABEL_LENGTH);
  }
  if (control) collector.add(control);
}

/** The row, list item or card that a match lies in. */
function rowAround(match: Element): Element | undefined {
  const declared = cellOf(match)?.row ?? (isRow(match) ? match : surroundings(match).rows[0]);
  if (declared && boxOf(declared).height <= MAX_ROW_HEIGHT) return declared;
  const card = containerOf(controlOf(match) ?? match);
  return card && (isRow(card) || repeats(card)) && fullText(card).length <= MAX_CARD_TEXT ? card : undefined;
}

/** Collects a row's text and controls wherever it lies, without the rows that are nested in it. */
function collectWhole(element: Element, collector: Collector): void {
  if (isFrame(element) || collector.entered.has(element)) return;
  if (!collector.element(element) || OPAQUE.has(element.localName)) return;
  for (const child of childrenOf(element)) {
    if (child instanceof Text) collector.text(child, element);
    else if (child instanceof Element && isRendered(child) && !isBranch(child)) collectWhole(child, collector);
  }
}

/** The next level of a tree. A list in a cell, or on one line, is a row's own list of actions. */
function isBranch(element: Element): boolean {
  const item = element.parentElement;
  if (!item || !matches(item, 'li, [role=treeitem]') || !matches(element, 'ul, ol, [role=group]')) return false;
  const [first, last] = [element.firstElementChild, element.lastElementChild];
  return first === last || !first || !last || !onOneLine(first, last);
}

function collectRanked(ranked: Element[], query: string, collector: Collector, budget: number): Search {
  const search: Search = { more: false, groups: new Map(), beside: new Set(), besideLeft: 0 };
  const { found } = collector;
  const collectIn = (group: Element, collect: () => void): Found[] => {
    const start = found.length;
    collect();
    for (const item of found.slice(start)) search.groups.set(item, group);
    return found.slice(start);
  };

  const rows = new Set<Element>();
  for (const match of ranked) {
    search.more = collector.size > budget;
    if (search.more) break;
    const row = rowAround(match);
    if (collectIn(row ?? match, () => collectMatch(match, query, collector)).length > 0 && row) rows.add(row);
  }
  for (const row of rows) {
    if (collector.size + collector.textLength > budget) {
      search.besideLeft += allIn(row, CONTROL).filter((each) => !collector.has(each) && isRendered(each)).length;
      continue;
    }
    const controls = collectIn(row, () => collectWhole(row, collector)).filter(({ kind }) => kind === 'control');
    for (const control of controls) search.beside.add(control);
    for (const extra of controls.slice(MAX_NEIGHBOURS)) found.splice(found.indexOf(extra), 1);
    search.besideLeft += Math.max(0, controls.length - MAX_NEIGHBOURS);
  }
  return search;
}

export function collectMatches(query: string, scope: Element, collector: Collector, budget: number): Search {
  const roots = allRoots();
  for (const frame of framesIn(roots)) if (isWithin(frame, scope)) collector.element(frame);
  for (const fits of matchersOf(query)) {
    const ranked = matchesOf(query, fits, roots, scope);
    if (ranked.length > 0) return { ...collectRanked(ranked, query, collector, budget), fits };
  }
  return collectRanked([], query, collector, budget);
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
