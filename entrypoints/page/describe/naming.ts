// A control's label. It follows the accessible-name order, but never takes in a field's value: that may be a
// secret, and would renumber the control as the user types.
import { hasLetterOrDigit, oneLine } from '../../../shared/text.ts';
import { perPass, pseudoStyles } from '../dom/pass.ts';
import { isBareChooser } from './chooser.ts';
import { holdsChart, isChart } from './diagram.ts';
import {
  fieldGuess,
  leadingWords,
  pictureGuess,
  shownInstead,
  tooltipOf,
  withoutLigatures,
  wordsOfItem,
} from './evidence.ts';
import { iconName } from './icons.ts';
import { isField, isInput, popupIn } from './roles.ts';
import { hiddenTickOf } from './states.ts';
import { isRendered, textOf } from '../dom/text.ts';
import { ariaLabelOf, titleOf } from '../dom/titles.ts';
import { matches } from '../dom/tree.ts';

export const MAX_LABEL_LENGTH = 120;

const MAX_UNSHOWN_LENGTH = 40;

const FIELD = 'input:not([type=hidden]), select, textarea';

/** `input.labels` walks the whole document for each field, and this walks it once. */
const labelsByTarget = perPass((root: Node) =>
  Map.groupBy((root as ParentNode).querySelectorAll<HTMLLabelElement>('label[for]'), (label) => label.htmlFor),
);

export const labelElementsOf = perPass((element: Element): HTMLLabelElement[] => {
  if (!matches(element, 'input, select, textarea, button') && !element.localName.includes('-')) return [];
  const named = element.id ? (labelsByTarget(element.getRootNode()).get(element.id) ?? []) : [];
  const around = element.closest('label:not([for])') as HTMLLabelElement | null;
  return [...named, ...(around ? [around] : [])].filter((label) => label.control === element);
});

function contentName(element: Element, skip?: (inner: Element) => boolean): string {
  return textOf(element, { limit: MAX_LABEL_LENGTH, names: true, skip });
}

/** The name that the author gave through ARIA. */
export function ariaName(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const ids = element.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
  const names = ids.map((id) => {
    const source = root.getElementById?.(id);
    if (!source || (isField(element) && element.contains(source))) return '';
    return source.ariaLabel || (isRendered(source) ? contentName(source) : source.textContent);
  });
  // Ace adds the caret's place to its name, which would renumber it with each move.
  const stated = ariaLabelOf(element).replace(/(^|, )Cursor at row \d+$/, '');
  return oneLine(names.join(' '), MAX_LABEL_LENGTH) || oneLine(stated, MAX_LABEL_LENGTH);
}

function labelsName(element: Element): string {
  return labelElementsOf(element)
    .map((label) => contentName(label, (inner) => inner === element))
    .join(' ')
    .trim();
}

/** In a table row of several captions and fields, each field is named by the cell before it. */
function isLabelledByCell(cell: HTMLTableCellElement): boolean {
  const cells = Array.from((cell.parentElement as HTMLTableRowElement | null)?.cells ?? []);
  return cells.length > 3 && cells.every((each, index) => (each.querySelector(FIELD) !== null) === (index % 2 === 1));
}

/** A label that the author put beside the field without tying the two together. */
function neighbourName(field: Element): string {
  const previous = field.previousElementSibling;
  if (previous instanceof HTMLLabelElement && !previous.control) return contentName(previous);
  const cell = field.parentElement;
  if (cell instanceof HTMLTableCellElement && isLabelledByCell(cell)) {
    return textOf(cell.previousElementSibling ?? [], { limit: 60 });
  }
  // Where fields share a parent, their context cannot tell them apart.
  if ((cell?.querySelectorAll(`:scope > :is(${FIELD})`).length ?? 0) < 2) return '';
  const direction = isInput(field, 'checkbox', 'radio') ? 'nextSibling' : 'previousSibling';
  for (let node = field[direction]; node && !(node instanceof Element && isField(node)); node = node[direction]) {
    const text = node instanceof Element && matches(node, 'button, a') ? '' : textOf(node, { limit: 60 });
    if (text) return text;
  }
  return '';
}

function hostName(element: Element): string | null {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? ariaName(root.host) || root.host.getAttribute('label') : null;
}

function fieldName(field: Element): string {
  const hint = ['placeholder', 'aria-placeholder', 'data-placeholder']
    .map((name) => field.getAttribute(name))
    .find(Boolean);
  const title = titleOf(field);
  const worded = /\p{L}{2}/u.test(title) ? title : '';
  return labelsName(field) || worded || hostName(field) || hint || neighbourName(field) || title;
}

/** A star or a cross says little without its title, and a count on a bell nothing without the icon. */
function withIcon(element: Element, name: string): string {
  if (/^[^\p{L}\p{N}]{1,2}$/u.test(name)) return `${name} ${titleOf(element)}`;
  return /^\d+\+?$/.test(name) && element.querySelector('i, svg, img') ? `${iconName(element)} ${name}` : name;
}

/** An icon often shows its words only under the pointer, and must have the same label before and after. */
function titleName(element: Element): string {
  const title = titleOf(element);
  const unshown = element.querySelector('style, script, textarea') ? '' : oneLine(element.textContent ?? '');
  return unshown && unshown.length <= MAX_UNSHOWN_LENGTH && (title === '' || title.includes(unshown)) ? unshown : title;
}

/** Words that a style sheet writes. An icon font's private characters are none. */
function drawnName(element: Element): string {
  return pseudoStyles(element)
    .map(({ content }) => /^"([^"\p{Co}]+)"$/u.exec(content)?.[1] ?? '')
    .join(' ');
}

const isSubList = (inner: Element): boolean => matches(inner, '[role=group], [role=menu], ul, ol');

function buttonName(element: Element, role: string): string {
  if (element instanceof HTMLInputElement) return element.alt || element.value || element.title || element.type;
  if (role === 'text') {
    return (
      textOf(element, { limit: MAX_LABEL_LENGTH }) || element.getAttribute('alt') || element.getAttribute('title') || ''
    );
  }
  const nests = role === 'treeitem' || role === 'menuitem' || element.localName === 'li';
  return (
    labelsName(element) ||
    withIcon(element, contentName(element, nests ? isSubList : undefined)) ||
    element.getAttribute('alt') ||
    titleName(element) ||
    element.querySelector(':scope > title')?.textContent ||
    hostName(element) ||
    iconName(element) ||
    drawnName(element)
  );
}

/** The name of a dialog, region or group: its ARIA name, or the heading that it starts with. */
export const groupName = perPass((group: Element): string => {
  const heading = group.querySelector(
    ':scope > :is(legend, caption, h1, h2, h3, h4, h5, h6), :scope > :first-child > :is(h1, h2, h3, h4, h5, h6)',
  );
  return (
    ariaName(group) || (heading ? contentName(heading) : oneLine(group.getAttribute('title') ?? '', MAX_LABEL_LENGTH))
  );
});

/** A box that is known by its heading, and not by all that it holds. */
export function isArea(role: string): boolean {
  return role === 'region' || role === 'dropzone';
}

function nameByContent(element: Element, role: string): string {
  return oneLine(isField(element) ? fieldName(element) : buttonName(element, role), MAX_LABEL_LENGTH);
}

/** The label that the markup gives, as an accessibility tree would have it. */
function givenLabel(element: Element, role: string): string {
  return isArea(role) ? groupName(element) : ariaName(element) || nameByContent(element, role);
}

/** A button that holds its own menu has one name, be the menu open or shut. */
function openerName(opener: Element, popup: Element): string {
  return (
    contentName(opener, (inner) => inner === popup) || tooltipOf(opener) || iconName(opener) || pictureGuess(opener)
  );
}

/** `$80 $60` does not say which price holds, and `10 3` is no thousand. */
function withMarks(element: Element, given: string): string {
  if (!/\d/.test(given)) return given;
  const [source = element] = labelElementsOf(element);
  if (!source.firstElementChild || contentName(source) !== given) return given;
  return textOf(source, { limit: MAX_LABEL_LENGTH, names: true, marks: 'figures' });
}

function bestLabel(element: Element, role: string, given: string): string {
  if (role === 'dropzone') return given || leadingWords(element);
  if (isArea(role) || role === 'text' || ariaName(element)) return given;
  if (labelsName(element)) return withMarks(element, given);
  if (isField(element)) return fieldGuess(element, hasLetterOrDigit(given) ? given : '') || given;
  if (isBareChooser(element)) return fieldGuess(element, '');
  // A drawing's words are those of its parts, which come and go.
  if (role === 'image' && element instanceof SVGSVGElement) {
    return element.querySelector(':scope > title')?.textContent ?? titleOf(element);
  }
  const popup = popupIn(element);
  if (popup) return openerName(element, popup);
  // The icon in a drawn tick box is its tick.
  if (hiddenTickOf(element) && !hasLetterOrDigit(element.textContent ?? '')) {
    return tooltipOf(element) || fieldGuess(element, '');
  }
  if (given === '') return pictureGuess(element);
  // An icon font's private characters show nothing outside the page.
  if (/^[\p{Co} ]+$/u.test(given)) return tooltipOf(element) || iconName(element) || pictureGuess(element);
  if (role === 'draggable' && holdsChart(element)) {
    return textOf(element, { limit: MAX_LABEL_LENGTH, names: true, skip: isChart }) || 'chart';
  }
  // A picture often says the words under it again.
  const once = /^(.{4,}) \1$/.exec(given)?.[1];
  if (once && element.querySelector('img, svg')) return once;
  const isItem = role === 'treeitem' || (role === 'clickable' && element.querySelector('button, [role=button]'));
  if (isItem) return wordsOfItem(element, MAX_LABEL_LENGTH, isSubList) || given;
  // Font Awesome marks an outlined icon with a last `-o`.
  const [, icon, count = ''] = /^(.+) o( \d+\+?)?$/.exec(given) ?? [];
  if (icon && iconName(element) === `${icon} o`) return icon + count;
  return (
    shownInstead(element, MAX_LABEL_LENGTH) || withoutLigatures(element, withMarks(element, given), MAX_LABEL_LENGTH)
  );
}

const namesByRole = perPass((_element: Element) => new Map<string, { given: string; label: string }>());

/** `label` is what a row prints: the given one or, where that is missing or poor, the best evidence. */
export function namesOf(element: Element, role: string): { given: string; label: string } {
  let names = namesByRole(element).get(role);
  if (!names) {
    const given = givenLabel(element, role);
    const best = bestLabel(element, role, given);
    names = { given, label: best === given ? given : oneLine(best, MAX_LABEL_LENGTH) };
    namesByRole(element).set(role, names);
  }
  return names;
}

export function labelOf(element: Element, role: string): string {
  return namesOf(element, role).label;
}
