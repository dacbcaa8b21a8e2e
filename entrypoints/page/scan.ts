// One reading of this frame for a table.
import { areaOf, overlap, pointIn } from '../../shared/geometry.ts';
import type { Focus, PageRow, Scan, ScanRequest } from '../../shared/page-api.ts';
import { oneLine } from '../../shared/text.ts';
import { Collector, type Found } from './collector.ts';
import { containerOf } from './context.ts';
import { rowOf } from './controls.ts';
import { describeFrame, isFrame } from './frames.ts';
import { elementOf, remember, sweep } from './guards.ts';
import { layerName, layerOver, openModal } from './hit-test.ts';
import { meaningOf } from './meaning.ts';
import { boxOf, viewportBox } from './pass.ts';
import { declaredRole } from './roles.ts';
import { pageScrolls } from './scrolls.ts';
import { collectMatches } from './search.ts';
import { limitView } from './sight.ts';
import { elementAt, focusedElement, isWithin } from './tree.ts';
import { Walk } from './walk.ts';

/** Elements visited out of view for each character of the budget, so that a page of plain text ends the search too. */
const VISITS_PER_CHAR = 0.25;

/** A layer over this much of the viewport is a backdrop: scrolling brings nothing out from under it. */
const BACKDROP_SHARE = 0.85;

const MAX_COVER_NOTES = 3;
const CHARS_PER_OPTION = 20;
const ANY_CONTROL = 'a[href], button, input, select, textarea, iframe, [role], [onclick], [tabindex]';

export function focus(): Focus {
  const element = focusedElement();
  const frame = isFrame(element) && describeFrame(element);
  if (frame) return { frame };
  const role = element === document.body || element === document.documentElement ? 'page' : 'clickable';
  return { guard: remember(element, meaningOf(element, role), 'focus').guard };
}

/** What `within` covers: the element itself or, for a plain control, its row or form. */
export function scopeOf(guard: number): Element {
  const element = elementOf(guard);
  if (!element) throw new Error('gone');
  const plain = element.localName !== 'select' && (declaredRole(element) || !element.firstElementChild);
  return (plain && containerOf(element)) || element;
}

function collectAround(root: Element, collector: Collector, budget: number): Pick<Scan, 'moreAbove' | 'moreBelow'> {
  const walk = new Walk(collector);
  walk.inView(root);
  const maxVisits = collector.visited + budget * VISITS_PER_CHAR;
  while (collector.size < budget && collector.visited < maxVisits && walk.further());

  const holdsControls = (element: Element): boolean =>
    element.matches(ANY_CONTROL) || element.querySelector(ANY_CONTROL) !== null;
  const more = (side: number): boolean =>
    walk
      .left()
      .some(
        ({ element, distance, direction }) => Math.sign(distance) === side && (direction || holdsControls(element)),
      );
  return { moreAbove: more(-1), moreBelow: more(1) };
}

/** Under a modal or a backdrop, keeps only what is on top. */
function isOnTop(found: Found, layers: Element[]): boolean {
  const element = found.kind === 'control' ? found.control.element : found.element;
  if (layers.some((layer) => isWithin(element, layer))) return true;
  if (found.kind === 'control') return found.control.distance === 0;
  const { x, y } = pointIn(overlap(found.kind === 'text' ? found.box : boxOf(element), viewportBox()));
  const hit = elementAt(x, y);
  return hit !== null && isWithin(hit, element);
}

function toItems(found: Found[], maxOptions: number, optionFits?: (label: string) => boolean): Scan['items'] {
  const controls = found.flatMap((item) => (item.kind === 'control' ? [item.control] : []));
  const byLabel = Map.groupBy(controls, ({ label }) => label);
  const items: Scan['items'] = [];
  for (const item of found) {
    const last = items.at(-1);
    if (item.kind === 'frame') items.push(item.frame);
    else if (item.kind === 'control') {
      const { label } = item.control;
      const ambiguous = label === '' || byLabel.get(label)?.length !== 1;
      items.push(rowOf(item.control, { ambiguous, maxOptions, optionFits }));
    } else if (last?.kind === 'text') last.text += item.text;
    else items.push({ kind: 'text', text: item.text });
  }
  return items;
}

/** A frame's own document scrolls like any region, so it gets a region's row. */
function documentRow(scrolls: Scan['scrolls']): PageRow {
  const root = document.documentElement;
  const identity = remember(root, meaningOf(root, 'region'));
  const label = oneLine(document.title, 80);
  return { kind: 'row', ...identity, role: 'region', label, context: '', states: [], operations: scrolls, distance: 0 };
}

export function scan({ budget, view, find, within }: ScanRequest): Scan {
  limitView(view);
  try {
    const modal = openModal();
    const root = within === undefined ? (modal?.matches(':modal') ? modal : document.documentElement) : scopeOf(within);
    const collector = new Collector();
    const search = find === undefined ? undefined : collectMatches(find, root, collector, budget);
    const more = search ? { moreAbove: false, moreBelow: search.more } : collectAround(root, collector, budget);

    const covers = new Set(collector.covered.map(({ cover, element }) => cover && layerOver(cover, element)));
    const layers = Array.from(covers).filter((layer) => layer instanceof Element);
    const backdrops = layers.filter(
      (layer) => areaOf(overlap(boxOf(layer), viewportBox())) >= areaOf(viewportBox()) * BACKDROP_SHARE,
    );
    const top = modal ? [modal, ...backdrops] : backdrops;
    const found = top.length > 0 ? collector.found.filter((item) => isOnTop(item, top)) : collector.found;
    const disabled = collector.disabled.filter(
      ({ element, distance, point }) =>
        (distance === 0 || search) && (top.length === 0 || point || top.some((layer) => isWithin(element, layer))),
    );

    const items = toItems(found, budget / CHARS_PER_OPTION, search?.fits);
    const scrolls = pageScrolls();
    if (view && !search && scrolls.length > 0) items.unshift(documentRow(scrolls));
    const regions = found.flatMap((item) =>
      item.kind === 'control' && item.control.role === 'region' ? [item.control.element] : [],
    );
    const coverNotes = layers.slice(0, MAX_COVER_NOTES).map((layer) => `Covering some controls: ${layerName(layer)}`);
    return {
      url: location.href,
      title: document.title,
      items,
      disabled: disabled.map(({ label }) => oneLine(label, 40)).filter(Boolean),
      notes: modal ? [`Modal: ${layerName(modal)}. What is behind it is not listed.`] : coverNotes,
      ...(top.length > 0 && root !== modal && !search
        ? {
            moreAbove: false,
            moreBelow: more.moreBelow && collector.size >= budget && found.length > collector.found.length / 2,
          }
        : more),
      scrolls,
      scrollMark: [
        scrollX,
        scrollY,
        ...regions.map((region) => region.scrollTop + region.scrollLeft).filter(Boolean),
      ].join(),
      focus: focus(),
      goneKeys: sweep(),
    };
  } finally {
    limitView(undefined);
  }
}
