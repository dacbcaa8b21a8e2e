// Finds what floats in the viewport although its place in the document is far off, such as a footer's cookie bar.
import { type Box, pointIn } from '../../../shared/geometry.ts';
import { selectorFor } from '../dom/sheets.ts';
import { elementAt } from '../dom/tree.ts';

const ALWAYS =
  '[style*="fixed"], dialog[open], [popover], [role=dialog], [role=alertdialog], [role=listbox], [role=menu]';

/** Where bars, bubbles and dialogs sit. A probe finds those that an unreadable style sheet positions. */
const PROBES = [
  [0.5, 0.5],
  [0.5, 0.03],
  [0.5, 0.96],
  [0.04, 0.94],
  [0.96, 0.94],
  [0.96, 0.06],
  [0.04, 0.06],
  [0.1, 0.5],
  [0.9, 0.5],
] as const;

export function floatingElements(view: Box): Element[] {
  const selector = [ALWAYS, selectorFor('fixed')].filter(Boolean).join(', ');
  const probed = PROBES.map(([across, down]) => pointIn(view, across, down)).map(({ x, y }) => elementAt(x, y));
  return [...document.querySelectorAll(selector), ...probed.filter((hit) => hit !== null)];
}

export { readSheetsEarly } from '../dom/sheets.ts';
