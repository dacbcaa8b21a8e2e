// Tooltip libraries take an element's title away as the pointer comes, and may put it back as a label. Neither is
// a change of meaning, so both are read as they were before.

const titles = new WeakMap<Element, { title: string; wasLabelled: boolean }>();

export function titleOf(element: Element): string {
  const title = element.getAttribute('title');
  if (title) {
    if (titles.get(element)?.title !== title) titles.set(element, { title, wasLabelled: element.ariaLabel !== null });
    return title;
  }
  const former = titles.get(element)?.title;
  if (!former) return '';
  const isMoved = Array.from(element.attributes).some(({ value }) => value === former);
  return isMoved || element.matches(':hover, :focus') ? former : '';
}

export function ariaLabelOf(element: Element): string {
  const [label, title] = [element.getAttribute('aria-label'), titleOf(element)];
  return label === null || (label === title && !titles.get(element)?.wasLabelled) ? '' : label;
}
