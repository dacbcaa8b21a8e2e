// Finds what floats in the viewport although its place in the document is far off, such as a footer's cookie bar.
import { type Box, pointIn } from '../../../shared/geometry.ts';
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

const selectorsOfSheet = new WeakMap<CSSStyleSheet, { rules: number; selectors: string[] }>();

function fixedSelectors(rules: CSSRuleList): string[] {
  return Array.from(rules).flatMap((rule) => {
    if (rule instanceof CSSStyleRule) return rule.style.position === 'fixed' ? [rule.selectorText] : [];
    if (rule instanceof CSSImportRule) return rule.styleSheet ? selectorsIn(rule.styleSheet) : [];
    return rule instanceof CSSGroupingRule ? fixedSelectors(rule.cssRules) : [];
  });
}

function selectorsIn(sheet: CSSStyleSheet): string[] {
  let rules: CSSRuleList;
  try {
    rules = sheet.cssRules;
  } catch {
    return []; // Another origin's sheet.
  }
  let known = selectorsOfSheet.get(sheet);
  if (known?.rules !== rules.length) {
    known = { rules: rules.length, selectors: fixedSelectors(rules) };
    selectorsOfSheet.set(sheet, known);
  }
  return known.selectors;
}

export function floatingElements(view: Box): Element[] {
  const selectors = [ALWAYS, ...Array.from(document.styleSheets).flatMap(selectorsIn)];
  const probed = PROBES.map(([across, down]) => pointIn(view, across, down)).map(({ x, y }) => elementAt(x, y));
  // :is() forgives a selector that querySelectorAll would not accept.
  return [...document.querySelectorAll(`:is(${selectors.join(', ')})`), ...probed.filter((hit) => hit !== null)];
}

/** Going through a site's style sheets takes as long as a table does, so it is done while the page has time. */
export function readSheetsEarly(): void {
  addEventListener('load', () => requestIdleCallback(() => Array.from(document.styleSheets).forEach(selectorsIn)));
}
