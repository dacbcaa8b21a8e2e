// Finds what a search must match although it is not among the page's words: names, values, icons and drawn words.
import { labelOf } from '../describe/naming.ts';
import { isSecret } from '../describe/secrecy.ts';
import { drawnText } from '../dom/drawn.ts';
import { isRendered } from '../dom/text.ts';
import { allIn, matches } from '../dom/tree.ts';
import { type Control, controlAbove, roleOf } from './controls.ts';
import type { Matcher } from './matching.ts';

export const CONTROL = 'a[href], button, input:not([type=hidden]), select, textarea, [role=button], [onclick]';

const NAMING_ATTRIBUTES = ['aria-label', 'placeholder', 'title', 'alt'];
const TYPED = 'input:not([type=hidden], [type=checkbox], [type=radio]), textarea';
const FIELD = 'input, select, textarea, [aria-labelledby]';

/** What may give a control its label without being its text. */
const WORDLESS = `${FIELD}, img, svg, canvas, :empty:not(br, :is(path, circle):not([class])), [aria-label], [title]`;

/** Labels that are worked out for any search, and for one that the page's words do not answer. Each costs as much as a row. */
const FEW_LABELS = 60;
const MAX_LABELS = 1500;

let printed: { element: WeakRef<Element>; label: string }[] = [];

/** The labels of the latest table are known already, however they were made. */
export function notePrinted(controls: Control[]): void {
  printed = controls.map(({ element, label }) => ({ element: new WeakRef(element), label }));
}

export function namesOf(element: Element): string[] {
  const value = matches(element, TYPED) && !isSecret(element) ? (element as HTMLInputElement).value : '';
  return [value, ...NAMING_ATTRIBUTES.map((name) => element.getAttribute(name) ?? '')].filter(Boolean);
}

/** The control that a match is, names or lies in. */
export function controlOf(match: Element): Element | undefined {
  const role = roleOf(match);
  const isOwn = (role && role !== 'region') || (match instanceof HTMLLabelElement && match.control);
  const holder = isOwn ? match : controlAbove(match);
  return (holder instanceof HTMLLabelElement && holder.control) || holder;
}

export function labelFits(control: Element, fits: Matcher): boolean {
  const role = roleOf(control);
  return role !== undefined && fits(labelOf(control, role));
}

export function drawnWords(element: Element): string {
  return drawnText(element, '::before') + drawnText(element, '::after');
}

/** A cheap sign that the label may fit: the words are in a class, a file's name, a value or another attribute. */
function hasHint(element: Element, fits: Matcher): boolean {
  const markup = element.firstChild
    ? element
        .getAttributeNames()
        .map((name) => element.getAttribute(name))
        .join(' ')
    : element.outerHTML;
  const value = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement ? element.value : '';
  return fits(`${markup} ${markup.replace(/[-_]/g, ' ')}`) || (value !== '' && fits(value));
}

function matchAt(element: Element, fits: Matcher): Element | undefined {
  if (namesOf(element).some(fits)) return element;
  if (!isRendered(element) && !matches(element, FIELD)) return undefined;
  const control = controlOf(element);
  if (control && labelFits(control, fits)) return control;
  return fits(drawnWords(element)) ? element : undefined;
}

/** `thorough` works out labels that nothing in the markup hints at, such as a swatch's colour, on a large page too. */
export function labelMatches(fits: Matcher, roots: ParentNode[], thorough: boolean): Element[] {
  const known = printed.flatMap(({ element, label }) => (fits(label) && element.deref()) || []);
  const wordless = roots.flatMap((root) => allIn(root, WORDLESS));
  const unhinted = thorough ? MAX_LABELS : wordless.length <= FEW_LABELS ? FEW_LABELS : 0;
  const candidates = wordless.filter((element, index) => index < unhinted || hasHint(element, fits));
  return [
    ...candidates.slice(0, MAX_LABELS * 2).flatMap((element) => matchAt(element, fits) ?? []),
    ...known.filter((control) => control.isConnected && labelFits(control, fits)),
  ];
}
