// Leaves out what a modal or a backdrop hides, and names what is in the way.
import { overlap, pointIn } from '../../../shared/geometry.ts';
import type { Collector, Found } from './collector.ts';
import type { Control } from './controls.ts';
import { layerName, layerOver } from '../layout/hit-test.ts';
import { isBackdrop } from '../layout/modal.ts';
import { boxOf, viewportBox } from '../dom/pass.ts';
import { elementAt, isWithin, matches } from '../dom/tree.ts';

const MAX_COVER_NOTES = 3;

interface Uncovered {
  found: Found[];
  disabled: Control[];
  notes: string[];
  /** A modal or a backdrop lies over the page. */
  screened: boolean;
}

function layersOver(covered: Control[]): Element[] {
  // A link for skipping ahead by keyboard is kept under the page on purpose.
  const hidden = covered.filter(({ label }) => !/^skip to /i.test(label));
  const layers = new Set(hidden.map(({ cover, element }) => cover && layerOver(cover, element)));
  // A transparent input over a drawing of itself has its own row, and hides nothing.
  return Array.from(layers).filter((layer): layer is Element => layer instanceof Element && !matches(layer, 'input'));
}

function isOnTop(found: Found, layers: Element[]): boolean {
  const element = found.kind === 'control' ? found.control.element : found.element;
  if (layers.some((layer) => isWithin(element, layer))) return true;
  if (found.kind === 'control') return found.control.distance === 0;
  const { x, y } = pointIn(overlap(found.kind === 'text' ? found.box : boxOf(element), viewportBox()));
  const hit = elementAt(x, y);
  return hit !== null && isWithin(hit, element);
}

export function uncovered({ found, disabled, covered }: Collector, modal: Element | undefined): Uncovered {
  const layers = layersOver(covered);
  const notes = modal
    ? [`Modal: ${layerName(modal)}. What is behind it is not listed.`]
    : layers.slice(0, MAX_COVER_NOTES).map((layer) => `Covering some controls: ${layerName(layer)}`);
  const screens = [...(modal ? [modal] : []), ...layers.filter(isBackdrop)];
  if (screens.length === 0) return { found, disabled, notes, screened: false };
  return {
    found: found.filter((item) => isOnTop(item, screens)),
    disabled: disabled.filter(({ element, point }) => point || screens.some((screen) => isWithin(element, screen))),
    notes,
    screened: true,
  };
}
