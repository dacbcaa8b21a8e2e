// One reading of this frame for a table.
import type { PageRow, Scan, ScanRequest } from '../../../shared/page-table.ts';
import { oneLine } from '../../../shared/text.ts';
import { containerOf } from '../describe/owner.ts';
import { declaredRole } from '../describe/roles.ts';
import { limitView } from '../dom/sight.ts';
import { matches } from '../dom/tree.ts';
import { focus } from '../guard/focus.ts';
import { elementOf, remember, sweep } from '../guard/guards.ts';
import { meaningOf } from '../guard/meaning.ts';
import { openModal } from '../layout/modal.ts';
import { pageScrolls } from '../layout/scrolls.ts';
import { endStep } from '../settle/activity.ts';
import { flushAlerts } from '../settle/alerts.ts';
import { Batch } from './batch.ts';
import type { Part } from './blocks.ts';
import { Collector, type Found } from './collector.ts';
import { type Control, readRowsAhead, rowOf } from './controls.ts';
import { uncovered } from './covers.ts';
import { notePrinted } from './labelled.ts';
import { linesAndRows } from './lines.ts';
import { inPageOrder, type Placed } from './order.ts';
import { collectMatches, type Search } from './search.ts';
import { Walk } from './walk.ts';

/** Elements visited out of view for each character of the budget. A plain list fills the table, and a dense page stops sooner. */
const VISITS_PER_CHAR = 0.04;

/** About the most that one element adds to a table. A batch of visits that is sized by it rarely overfills the table. */
const MAX_CHARS_PER_VISIT = 50;

const CHARS_PER_OPTION = 20;
const ANY_CONTROL = 'a[href], button, input, select, textarea, iframe, [role], [onclick], [tabindex]';

/** What `within` covers: the element itself or, for a plain control, its row or form. */
export function scopeOf(guard: number): Element {
  const element = elementOf(guard);
  if (!element) throw new Error('the element has just left the page');
  const plain = element.localName !== 'select' && (declaredRole(element) || !element.firstElementChild);
  return (plain && containerOf(element)) || element;
}

function collectAround(root: Element, collector: Collector, budget: number): Pick<Scan, 'moreAbove' | 'moreBelow'> {
  const batch = new Batch(collector);
  const walk = new Walk(batch);
  walk.inView(root);
  batch.flush();
  const maxVisits = batch.count + budget * VISITS_PER_CHAR;
  const room = (): number => budget - collector.size - collector.textLength;
  while (room() > 0 && batch.count < maxVisits && walk.left().length > 0) {
    const end = Math.min(maxVisits, batch.count + room() / MAX_CHARS_PER_VISIT);
    while (batch.count < end && walk.further());
    batch.flush();
  }

  const holdsControls = (element: Element): boolean =>
    matches(element, ANY_CONTROL) || element.querySelector(ANY_CONTROL) !== null;
  const more = (side: number): boolean =>
    walk
      .left()
      .some(
        ({ element, distance, direction }) => Math.sign(distance) === side && (direction || holdsControls(element)),
      );
  return { moreAbove: more(-1), moreBelow: more(1) };
}

function controlsIn(found: Found[]): Control[] {
  return found.flatMap((item) => (item.kind === 'control' ? [item.control] : []));
}

function placeOf(found: Found): Placed {
  if (found.kind === 'text') return found;
  return { node: found.kind === 'control' ? found.control.element : found.element };
}

/** A search gives its groups in order of merit, each in page order. */
function toItems(found: Found[], collector: Collector, maxOptions: number, search?: Search): Scan['items'] {
  const controls = controlsIn(found);
  const byLabel = Map.groupBy(controls, ({ label }) => label);
  readRowsAhead(controls);
  const partOf = (item: Found): Part => {
    if (item.kind !== 'control') return item;
    const { element, label } = item.control;
    const row = rowOf(item.control, { twins: byLabel.get(label), maxOptions, optionFits: search?.fits });
    return { kind: 'row', element, row: search?.beside.has(item) ? { ...row, beside: true } : row };
  };
  const groups = Map.groupBy(found, (item) => search?.groups.get(item));
  const parts = Array.from(groups.values()).flatMap((group) => inPageOrder(group, placeOf).map(partOf));
  return linesAndRows(parts, [...collector.disabled, ...collector.covered], collector.range);
}

/** A frame's own document scrolls like any region, so it gets a region's row. */
function documentRow(scrolls: Scan['scrolls']): PageRow {
  const root = document.documentElement;
  const identity = remember(root, meaningOf(root, 'region'));
  const label = oneLine(document.title, 80);
  return { kind: 'row', ...identity, role: 'region', label, context: '', states: [], operations: scrolls, distance: 0 };
}

/** The page's offsets, then those of the regions that are not at their start. */
function scrollMarkOf(found: Found[]): string {
  const regions = controlsIn(found).filter(({ role }) => role === 'region');
  const offsets = regions.map(({ element }) => element.scrollTop + element.scrollLeft).filter(Boolean);
  return [scrollX, scrollY, ...offsets].join();
}

function scanInView({ budget, view, find, within }: ScanRequest): Scan {
  const modal = openModal();
  const whole = modal?.matches(':modal') ? modal : document.documentElement;
  const root = within === undefined ? whole : scopeOf(within);
  const collector = new Collector(find === undefined ? 'view' : 'reach');
  const search = find === undefined ? undefined : collectMatches(find, root, collector, budget);
  let more = search ? { moreAbove: false, moreBelow: search.more } : collectAround(root, collector, budget);

  const { found, disabled, notes, screened } = uncovered(collector, modal);
  if (screened && root !== modal && !search) {
    // What the walk left is behind the modal, unless the modal itself filled the table.
    const filled = collector.size >= budget && found.length > collector.found.length / 2;
    more = { moreAbove: false, moreBelow: more.moreBelow && filled };
  }

  const items = toItems(found, collector, budget / CHARS_PER_OPTION, search);
  if (!search) notePrinted(controlsIn(found));
  const scrolls = pageScrolls();
  if (view && !search && scrolls.length > 0) items.unshift(documentRow(scrolls));
  const named = disabled.filter(({ label, distance }) => label && (distance === 0 || search));
  return {
    url: location.href,
    title: document.title,
    items,
    disabled: named.map(({ label }) => oneLine(label, 40)),
    notes,
    covered: !modal && collector.covered.length > 0,
    ...more,
    besideLeft: search?.besideLeft ?? 0,
    scrolls,
    scrollMark: scrollMarkOf(found),
    focus: focus(),
    goneKeys: sweep(),
  };
}

export function scan(request: ScanRequest): Scan {
  endStep();
  flushAlerts();
  limitView(request.view);
  try {
    return scanInView(request);
  } finally {
    limitView(undefined);
  }
}
