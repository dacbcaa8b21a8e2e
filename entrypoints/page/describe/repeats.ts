// How a page repeats itself: rows that it declares, and rows that only its structure or layout shows.
import { boxOf, classOf, perPass, viewportBox } from '../dom/pass.ts';
import { firstOf, matches } from '../dom/tree.ts';

const ROW = 'tr, li, article, [role=row], [role=listitem], [role=article], [role=treeitem], [role=option]';

/** The most cells that a row without an element of its own is taken to have. */
const MAX_RUN = 8;

/** A sibling with more controls of one kind than this is a part of the page, and is not searched to its end. */
const MAX_SEARCHED = 12;

export const isRow = perPass((element: Element) => matches(element, ROW));

const leadingClass = perPass((element: Element) => /\S+/.exec(classOf(element))?.[0]);

/** Of the same tag and leading class, as the items of any list are. */
export function isAlike(one: Element, other: Element): boolean {
  return one.localName === other.localName && leadingClass(one) === leadingClass(other);
}

export const likeNeighbours = perPass((element: Element): Element[] =>
  [element.previousElementSibling, element.nextElementSibling].filter(
    (other): other is Element => other !== null && isAlike(other, element),
  ),
);

export function repeats(element: Element): boolean {
  return likeNeighbours(element).length > 0;
}

const signatureOf = perPass((control: Element): string => {
  const words = control.childElementCount > MAX_SEARCHED ? '' : control.textContent?.trim();
  return `${control.getAttribute('type')} ${control.getAttribute('aria-label')} ${words}`;
});

const signaturesIn = perPass((_holder: Element) => new Map<string, string[]>());

/** Whether `holder` is or holds a control that reads the same as this one. */
export function holdsTwin(holder: Element | null, control: Element, tag = control.localName): boolean {
  if (!holder) return false;
  const byTag = signaturesIn(holder);
  let signatures = byTag.get(tag);
  if (!signatures) {
    const found = holder.localName === tag ? [holder] : firstOf(holder.getElementsByTagName(tag), MAX_SEARCHED);
    signatures = found.map(signatureOf);
    byTag.set(tag, signatures);
  }
  return signatures.includes(signatureOf(control));
}

/** The nearby siblings of the same tag, on both sides. */
const kinOf = perPass((element: Element): Element[] => {
  const kin: Element[] = [];
  const tag = element.localName;
  // A box far taller than the screen is a part of the page's layout.
  if (boxOf(element).height > viewportBox().bottom * 2) return kin;
  for (const direction of ['previousElementSibling', 'nextElementSibling'] as const) {
    let sibling = element[direction];
    for (let count = 0; sibling && count < MAX_RUN; count++, sibling = sibling[direction]) {
      if (sibling.localName === tag) kin.push(sibling);
    }
  }
  return kin;
});

/** The siblings of `part`, which is or holds the control, that hold its twins. */
export function twinsBeside(part: Element, control: Element): Element[] {
  const tag = control.localName;
  return kinOf(part).filter((sibling) => holdsTwin(sibling, control, tag));
}

export function onOneLine(one: Element, other: Element): boolean {
  const [a, b] = [boxOf(one), boxOf(other)];
  return Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
}

/** The siblings on one side of `part`, nearest first, for as long as they belong with it. */
export function runBeside(
  part: Element,
  direction: 'previousSibling' | 'nextSibling',
  belongs: (sibling: Element) => boolean,
): Node[] {
  const run: Node[] = [];
  for (let node = part[direction]; node && run.length < MAX_RUN * 2; node = node[direction]) {
    if (node instanceof Element && !belongs(node)) break;
    run.push(node);
  }
  return run;
}
