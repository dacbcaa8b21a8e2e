// A custom select is an input, often tiny or transparent, inside a shell that draws the choice and takes the clicks.
import { boxOf } from '../dom/pass.ts';
import { lineage, matches } from '../dom/tree.ts';

/** Libraries wrap the input this many times at most. */
const SHELL_DEPTH = 3;

const LINE_HEIGHT = 24;

function hugs(wrapper: Element, field: Element): boolean {
  return boxOf(wrapper).height <= Math.max(boxOf(field).height, LINE_HEIGHT) * 2;
}

/** The wrappers that are drawn as part of a field, innermost first. */
export function shellsOf(field: Element): Element[] {
  const shells: Element[] = [];
  for (const wrapper of lineage(field)) {
    if (shells.length === SHELL_DEPTH || (wrapper !== field && !hugs(wrapper, field))) break;
    if (wrapper !== field) shells.push(wrapper);
  }
  return shells;
}

export function isShell(element: Element): boolean {
  const field = element.querySelector('input[role=combobox]');
  return field !== null && hugs(element, field) && !matches(element, 'tr, li');
}
