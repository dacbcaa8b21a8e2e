// The section of a page that best answers a search: a heading's, a definition's, or else the one that mentions it.
import { fold } from '../../../shared/text.ts';
import { mainPartOf } from '../dom/pinned.ts';
import { GRID } from '../dom/tables.ts';
import { type Matcher, matchersOf, textMatches } from '../table/matching.ts';
import { isInline } from '../dom/text.ts';
import { allIn, allRoots, closest, matches } from '../dom/tree.ts';
import { bodyTableOf } from '../dom/tables.ts';
import { alignedHeaderOf } from './aligned-rows.ts';
import { isLayout } from './markdown.ts';

const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading]';
const TITLE = `${HEADING}, dt, summary, caption, legend`;
const MAX_MATCHES = 1000;
const MAX_LOOK_BACK = 30;

/** A mention brings its whole section if that is no longer than this, and otherwise only its neighbours. */
const MAX_SECTION_TEXT = 3000;

export interface Section {
  /** The element that holds the words. */
  match?: Element;
  nodes: Node[];
  /** Where the section is a table, the test of the rows that are wanted. */
  rowFits?: Matcher;
  matches: number;
  score: number;
}

const textLength = (nodes: Node[]): number =>
  nodes.reduce((length, node) => length + (node.textContent?.length ?? 0), 0);

/** A title beats a mention, a mention beats a link to one, and the less a title says besides the query the better. */
function scoreOf(match: Element, query: string): number {
  const title = match.closest(TITLE);
  const closeness = query.length / Math.max(query.length, fold((title ?? match).textContent ?? '').length);
  if (match.closest('nav, [role=navigation]')) return 1;
  if (title) return 4 + closeness + (fold(title.id) === query ? 1 : 0);
  return match.closest('a[href]') ? 2 : 3;
}

function levelOf(heading: Element): number {
  return Number(heading.ariaLevel ?? heading.localName.slice(1)) || 2;
}

/** `start` and its siblings up to the first that `ends`. */
function runFrom(start: Element, ends: (sibling: Element) => boolean): Node[] {
  const nodes: Node[] = [start];
  for (let node = start.nextSibling; node && !(node instanceof Element && ends(node)); node = node.nextSibling) {
    nodes.push(node);
  }
  return nodes;
}

function sectionUnder(title: Element): Node[] {
  if (title.localName === 'dt') {
    return runFrom(
      title,
      (sibling) => sibling.localName === 'dt' && sibling.previousElementSibling?.localName === 'dd',
    );
  }
  if (!matches(title, HEADING)) return [title.parentElement ?? title];
  // A heading often sits in a wrapper of its own, with an anchor or an edit link.
  let start = title;
  while (
    start.parentElement &&
    start.parentElement !== document.body &&
    textLength([start.parentElement]) < textLength([title]) + 20
  ) {
    start = start.parentElement;
  }
  return runFrom(start, (sibling) => {
    const heading = matches(sibling, HEADING) ? sibling : sibling.querySelector(HEADING);
    return heading !== null && levelOf(heading) <= levelOf(title);
  });
}

/** The nearest title among an element's earlier siblings, itself included. */
function titleBefore(start: Element | null | undefined): Element | undefined {
  let sibling = start;
  for (let looked = 0; sibling && looked < MAX_LOOK_BACK; looked++) {
    if (matches(sibling, TITLE)) return sibling;
    sibling = sibling.previousElementSibling;
  }
  return undefined;
}

/** The table that holds the words. Its header and the rows that match are their section; for a heading, all rows. */
function tableAround(match: Element, fits: Matcher): Pick<Section, 'nodes' | 'rowFits'> | undefined {
  const grid = closest(match, (above) => matches(above, GRID) || alignedHeaderOf(above));
  if (!grid || isLayout(grid)) return undefined;
  const body = (grid instanceof HTMLTableElement && bodyTableOf(grid)) || grid;
  const isHeading = match.closest('thead, [role=columnheader], tr:not(:has(td))') !== null;
  return { nodes: [grid.closest('canvas') ?? mainPartOf(body) ?? body], rowFits: isHeading ? undefined : fits };
}

function sectionAround(match: Element, fits: Matcher): Pick<Section, 'nodes' | 'rowFits'> {
  const block = closest(match, (element) => !isInline(element)) ?? match;
  for (const start of [block, block.parentElement, block.parentElement?.parentElement, block.closest('table')]) {
    const title = titleBefore(start);
    const section = title ? sectionUnder(title) : [];
    if (textLength(section) <= MAX_SECTION_TEXT && section.some((node) => node.contains(match))) {
      return { nodes: section };
    }
  }
  const ifShort = (part: Element | null): Node[] => (part && textLength([part]) < MAX_SECTION_TEXT / 3 ? [part] : []);
  const neighbours = [...ifShort(block.previousElementSibling), block, ...ifShort(block.nextElementSibling)];
  return tableAround(match, fits) ?? { nodes: neighbours };
}

export function bestSection(query: string, scope: Element): Section {
  const roots = allRoots();
  for (const fits of matchersOf(query)) {
    let best: { match: Element; score: number } | undefined;
    let matches = 0;
    for (const match of textMatches(fits, roots, scope)) {
      const score = scoreOf(match, fold(query));
      if (!best || score > best.score) best = { match, score };
      if (++matches === MAX_MATCHES) break;
    }
    if (!best) {
      const cells = allIn(scope, 'canvas :is(td, th)').filter((cell) => fits(cell.textContent ?? ''));
      const table = cells[0] && tableAround(cells[0], fits);
      if (table) return { ...table, match: cells[0], matches: cells.length, score: 1 };
      continue;
    }
    const title = best.match.closest(TITLE);
    return { ...best, ...(title ? { nodes: sectionUnder(title) } : sectionAround(best.match, fits)), matches };
  }
  return { nodes: [], matches: 0, score: 0 };
}
