// Which elements take SELECT without being a native list, and what they show as chosen.
import { oneLine } from '../../../shared/text.ts';
import { hearsClicks } from '../dom/hears.ts';
import { boxOf, classOf, perPass } from '../dom/pass.ts';
import { isRendered, textOf } from '../dom/text.ts';
import { matches } from '../dom/tree.ts';
import { shellsOf } from './custom-select.ts';
import { listsChosen, takesText } from './roles.ts';

const DECLARED = '[role=combobox], [role=listbox], [aria-haspopup=listbox]';
const DATE_PICKER = 'input:is([aria-haspopup=dialog], [aria-haspopup=grid])';
const CHOOSER_CLASS = /cascader|(?<![a-z])select(?![a-z]|-(all|none|text))/;

/** The classes of the element and of the wrappers that are drawn as part of it. */
export function classesAround(box: Element): string {
  return [box, ...shellsOf(box)].map(classOf).join(' ');
}

/** A select that is made of plain boxes, with no role and no input to stand for it. */
export const isBareChooser = perPass((box: Element): boolean => {
  const takesFocus =
    box.localName === 'div' &&
    !box.role &&
    (box.getAttribute('tabindex') === '0' || box.firstElementChild?.getAttribute('tabindex') === '0');
  return (
    takesFocus &&
    hearsClicks(box) &&
    /[-_](select|cascader)($|\s)/.test(classesAround(box)) &&
    !box.querySelector('[role=combobox], select')
  );
});

export function isChooser(element: Element): boolean {
  if (element instanceof HTMLSelectElement || element.ariaReadOnly === 'true') return false;
  if (matches(element, DECLARED)) return !matches(element, DATE_PICKER);
  // Many libraries give theirs no role.
  if (element instanceof HTMLInputElement) return element.type === 'text' && CHOOSER_CLASS.test(classesAround(element));
  return isBareChooser(element);
}

/** What is typed into it only narrows its list, and is no value. */
export function takesOnlyChoices(element: Element): boolean {
  if (!isChooser(element)) return false;
  const names = `${element.id} ${classesAround(element)}`;
  return !takesText(element) || (/select(?![a-z])|cascader/i.test(names) && !/auto-?complete/i.test(names));
}

/** The box that draws the choice: the element, or for an input the widest wrapper that holds no label or other field. */
export function faceOf(box: Element): Element {
  if (box.localName !== 'input') return box;
  const isOwn = (wrapper: Element): boolean =>
    !wrapper.querySelector('label') && wrapper.querySelectorAll('input:not([type=hidden], [aria-hidden])').length < 2;
  const wrappers = [...shellsOf(box)];
  // With many tags the widget is taller than a shell.
  for (let above = (wrappers.at(-1) ?? box).parentElement; above; above = above.parentElement) {
    if (!/select|cascader/.test(classOf(above))) break;
    wrappers.push(above);
  }
  return wrappers.findLast(isOwn) ?? box;
}

/** The words that it draws outside its input, part by part: one for each tag. */
export function drawnParts(box: Element): string[] {
  const face = faceOf(box);
  const hangsOut = (inner: Element): boolean =>
    boxOf(inner).height > 0 &&
    (boxOf(inner).top >= boxOf(face).bottom - 2 || boxOf(inner).bottom <= boxOf(face).top + 2);
  const skip = (inner: Element): boolean =>
    (matches(inner, '[role=listbox], [role=tree], [role=menu], [aria-live]') && !listsChosen(inner, face)) ||
    hangsOut(inner);
  const partsOf = (element: Element): string[] => {
    const text = textOf(element, { limit: 400, skip });
    const inner = Array.from(element.children).filter((child) => !skip(child) && isRendered(child));
    const own = Array.from(element.childNodes, (node) => (node instanceof Text ? oneLine(node.data) : ''));
    return text ? [text, ...own.filter(Boolean), ...inner.flatMap(partsOf)] : [];
  };
  return [...new Set(partsOf(face))];
}
