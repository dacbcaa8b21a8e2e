// Code editors, terminals and sliders draw themselves, and take their keys through an input that nobody sees.
import { hasArea } from '../../../shared/geometry.ts';
import { hears, hearsClicks } from '../dom/hears.ts';
import { boxOf, perPass, styleOf } from '../dom/pass.ts';
import { sightOf } from '../dom/sight.ts';
import { isRendered } from '../dom/text.ts';
import { closest, lineage, parentOf } from '../dom/tree.ts';

const INPUT =
  ':is(textarea, [role=textbox]:not([contenteditable]), input:is([type=range], [type=text], [type=tel], :not([type]))):not([aria-hidden=true], [role=combobox])';

/** The input lies this near the top of its widget, and among the first children. */
const MAX_DEPTH = 3;
const MAX_CHILDREN = 10;

/** No larger, it only marks the caret for an input method. */
const MAX_CARET_WIDTH = 12;

function isHidden(input: Element): boolean {
  if (!isRendered(input) || styleOf(input).visibility !== 'visible') return false;
  const parent = parentOf(input);
  const isClippedAway = parent !== null && styleOf(parent).overflow !== 'visible' && !hasArea(boxOf(parent));
  if (isClippedAway || boxOf(input).width <= MAX_CARET_WIDTH || boxOf(input).right < 0) return true;
  // A transparent slider over its drawing takes the pointer itself.
  if (input.matches('[type=range]')) return parent !== null && sightOf(parent).unseen;
  return (
    sightOf(input).unseen ||
    (input.localName !== 'input' && Number(styleOf(input).zIndex) < 0) ||
    ('editContext' in input && Boolean(input.editContext))
  );
}

function isShown(box: Element): boolean {
  return Math.min(boxOf(box).width, boxOf(box).height) >= 8 && !sightOf(box).unseen;
}

/** For a hidden input, the box that a person takes for it. */
export const drawnBoxOf = perPass((input: Element): Element | undefined => {
  if (!input.matches(INPUT) || (input.firstElementChild && hasArea(boxOf(input))) || !isHidden(input)) return undefined;
  const wrappers = Array.from(lineage(parentOf(input))).slice(0, MAX_DEPTH);
  const box = wrappers.find(isShown);
  if (!box || box.matches('body, html, form')) return undefined;
  if (input.matches('[type=range]') || (input.localName !== 'input' && hears(input, 'keys'))) return box;
  // A trap for robots is hidden too, but nothing leads a person's keys into it.
  const invites = hearsClicks(box) || styleOf(box).cursor === 'text';
  return invites && box.querySelectorAll('input, textarea, select, button').length <= 1 ? box : undefined;
});

/** Whether an input that this box, or one just inside it, stands for is among its first descendants. */
function holdsHiddenInput(box: Element, depth: number): boolean {
  let child = box.firstElementChild;
  for (let count = 0; child && count < (depth === 0 ? MAX_CHILDREN : 2); count++, child = child.nextElementSibling) {
    if (/^(textarea|input)$/.test(child.localName) || child.role === 'textbox') {
      if (drawnBoxOf(child) === closest(parentOf(child), isShown) && drawnBoxOf(child)) return true;
    } else if (depth < MAX_DEPTH - 1 && holdsHiddenInput(child, depth + 1) && !hasArea(boxOf(child))) return true;
  }
  return false;
}

/** It is the drawing of a hidden input, or lies in one. */
export const isInDrawing: (element: Element) => boolean = perPass((element: Element): boolean => {
  const parent = parentOf(element);
  return parent !== null && (isInDrawing(parent) || (holdsHiddenInput(element, 0) && isShown(element)));
});

/** It is no more than a frame around such a drawing. */
export function framesDrawing(element: Element): boolean {
  const input = element.firstElementChild && element.querySelector(INPUT);
  const box = input && drawnBoxOf(input);
  return Boolean(box && boxOf(element).height <= boxOf(box).height + 40);
}

/** It passes keys on to a program, and so has no text that could be replaced or read back. */
export function isTerminal(input: Element): boolean {
  const box = input.localName === 'textarea' && drawnBoxOf(input);
  return Boolean(box && /xterm|terminal|终端/i.test(`${input.className} ${input.ariaLabel} ${box.className}`));
}
