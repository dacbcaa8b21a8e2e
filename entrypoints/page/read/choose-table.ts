// Which table, grid or list of cards is meant: the one that `within` or `find` names, else the largest.
import { mainPartOf } from '../dom/pinned.ts';
import { bodyTableOf, ROW } from '../dom/tables.ts';
import { GRID } from '../dom/tables.ts';
import { isRendered } from '../dom/text.ts';
import { allIn, allRoots, closest, isWithin, lineage, matches } from '../dom/tree.ts';
import { isReadable, matchersOf } from '../table/matching.ts';
import { alignedHeaderOf } from './aligned-rows.ts';
import { Cards, cardsIn, mayHoldCards } from './cards.ts';
import { Grid } from './grid.ts';
import { isLayout, plainText } from './markdown.ts';
import { isFallback } from './rows.ts';
import { bestSection } from './sections.ts';

/** A page that has a table means its data to be there, though its cards or menus may hold more. */
const TABLE_WEIGHT = 4;

/** A list of single words is data only if the page has nothing else. */
const PLAIN_LIST_WEIGHT = 0.01;

/** The lists that are looked at closely: those with the most elements. */
const MAX_LISTS = 40;

/** Above that of any section, since such a name belongs to the table itself. */
const LABEL_SCORE = 10;

interface Candidate {
  root: Element;
  /** About how many cells it has. */
  size: number;
  /** The same for two that hold the same kind of data: their headings, or the parts of their cards. */
  form?: string;
  open(): Grid | Cards;
}

export interface ChosenTable {
  source?: Grid | Cards;
  score: number;
  matches?: number;
  /** How many more of its form the page has, if nothing said which was meant. */
  twins?: number;
}

const openGrid = (root: Element): Grid => new Grid(root, (cell) => plainText([cell], cell));

function gridAt(root: Element): Candidate[] {
  const shows = isFallback(root) ? isRendered(root.closest('canvas') ?? root) : isReadable(root);
  const wrapped = root instanceof HTMLTableElement && (bodyTableOf(root) || root.parentElement?.closest(GRID)?.role);
  if (!shows || wrapped || mainPartOf(root) || (isLayout(root) && !root.querySelector(':scope > * > tr > th'))) {
    return [];
  }
  const rows = root.querySelectorAll(ROW);
  const columns = rows[rows.length >> 1]?.querySelectorAll('td, th, [role$=cell]').length ?? 0;
  const size = Math.max(rows.length, Number(root.ariaRowCount)) * Math.max(columns, Number(root.ariaColCount), 1);
  const form = rows[0]?.textContent?.replace(/\s+/g, '');
  return rows.length > 0 ? [{ root, size: size * TABLE_WEIGHT, form, open: () => openGrid(root) }] : [];
}

function cardsAt(root: Element): Candidate[] {
  if (alignedHeaderOf(root) && isRendered(root)) {
    const cells = root.childElementCount * Math.max(root.children[1]?.childElementCount ?? 0, 1);
    return [{ root, size: cells * TABLE_WEIGHT, open: () => openGrid(root) }];
  }
  const { length } = mayHoldCards(root) ? cardsIn(root) : [];
  if (length < 2) return [];
  const open = (): Cards => new Cards(root, plainText);
  const common = open().commonParts();
  const parts = common.length;
  // A few large boxes with many parts are the page's layout.
  const size = length * (parts > 1 ? Math.min(parts, length * 2) : PLAIN_LIST_WEIGHT);
  return parts > 0 ? [{ root, size, form: parts > 1 ? common.join() : undefined, open }] : [];
}

function candidatesIn(scopes: Element[]): Candidate[] {
  const shadows = allRoots().filter((root) => 'host' in root && scopes.some((scope) => isWithin(root.host, scope)));
  const elements = [...scopes, ...[...scopes, ...shadows].flatMap((root) => allIn(root, '*'))];
  const grids = elements.filter((element) => matches(element, GRID));
  const lists = elements
    .filter((element) => element.firstElementChild?.nextElementSibling && !element.closest(GRID))
    .map((list) => ({ list, size: list.childElementCount * Math.min(list.children[1]?.textContent?.length ?? 0, 200) }))
    .sort((a, b) => b.size - a.size)
    .slice(0, MAX_LISTS);
  return [...grids.flatMap(gridAt), ...lists.flatMap(({ list }) => cardsAt(list))];
}

function largest(candidates: Candidate[]): Candidate | undefined {
  return candidates.toSorted((a, b) => b.size - a.size)[0];
}

function gridAround(element: Element): Candidate | undefined {
  const grids = Array.from(lineage(element)).filter((above) => matches(above, GRID));
  const bodies = grids.map((grid) => (grid instanceof HTMLTableElement && bodyTableOf(grid)) || grid);
  const found = bodies.flatMap((grid) => gridAt(mainPartOf(grid) ?? grid))[0];
  // A table that is only a header may stand over rows of plain boxes.
  const isHeaded = ({ root }: Candidate): boolean =>
    alignedHeaderOf(root)?.some(({ elements }) => grids[0]?.contains(elements[0])) ?? false;
  const isEmpty = found && !found.root.querySelector('td, [role$=cell]');
  return (isEmpty && candidatesIn([document.documentElement]).find(isHeaded)) || found;
}

function cardsAround(element: Element): Candidate[] {
  const holders = Array.from(lineage(element)).slice(1);
  return holders.flatMap(cardsAt).filter(({ root }) => cardsIn(root).some((card) => isWithin(element, card)));
}

/** The table nearest to an element that is in none: the one beside its heading, or under its toolbar. */
function near(element: Element): Candidate | undefined {
  const all = candidatesIn([document.documentElement]).filter(({ size }) => size >= 1);
  const holder = closest(element, (above) => all.some(({ root }) => isWithin(root, above)));
  const inside = all.filter(({ root }) => holder && isWithin(root, holder));
  const follows = (a: Element, b: Element): boolean =>
    (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING) > 0;
  const after = inside.filter(({ root }) => follows(element, root));
  return after.sort((a, b) => (follows(a.root, b.root) ? -1 : 1))[0] ?? largest(inside);
}

function byLabel(find: string, scope: Element): Candidate | undefined {
  const [fits] = matchersOf(find);
  const labelled = allIn(scope, '[aria-label]').filter(({ ariaLabel }) => fits?.(ariaLabel ?? ''));
  return largest(labelled.flatMap((element) => (matches(element, GRID) ? gridAt(element) : cardsAt(element))));
}

/** A search of the page misses the headings that a grid has scrolled out of view. */
function byHeading(find: string, scope: Element): ChosenTable {
  const [fits] = matchersOf(find);
  const headings = allIn(scope, 'th, [role=columnheader]');
  const grids = headings.flatMap((heading) => (fits?.(heading.textContent ?? '') && gridAround(heading)) || []);
  return { source: largest(grids)?.open(), score: Math.min(grids.length, 1), matches: grids.length };
}

/** The table that an element is in, or that is in its section. */
function namedBy(element: Element, section: Element[]): Candidate | undefined {
  return gridAround(element) ?? largest([...candidatesIn(section), ...cardsAround(element)]);
}

export function chooseTable(find: string | undefined, target: Element | undefined): ChosenTable {
  const scope = target ?? document.documentElement;
  if (find === undefined) {
    const all = target ? [] : candidatesIn([scope]);
    const chosen = target ? namedBy(target, [target]) : largest(all);
    const twins = all.filter(({ root, form }) => form && form === chosen?.form && !isWithin(root, chosen.root));
    return { source: chosen?.open(), score: chosen?.size ?? 0, twins: twins.length };
  }
  const labelled = byLabel(find, scope);
  if (labelled) return { source: labelled.open(), score: LABEL_SCORE, matches: 1 };
  const { match, nodes, score, matches: count } = bestSection(find, scope);
  const section = nodes.filter((node) => node instanceof Element);
  if (!match) return byHeading(find, scope);
  const chosen = namedBy(match, section) ?? near(match);
  return { source: chosen?.open(), score: chosen ? score : 0, matches: count };
}
