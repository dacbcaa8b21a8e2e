// Icons that act although nothing on them says so: their row, or the document, listens on their behalf.
import { hears, hearsClicks } from '../dom/hears.ts';
import { classOf, cursorOf, perPass } from '../dom/pass.ts';
import { textOf } from '../dom/text.ts';
import { closest, parentOf } from '../dom/tree.ts';
import { iconName, isIcon, looseIconName } from './icons.ts';
import { isRow, likeNeighbours, repeats } from './repeats.ts';

const ACTION =
  /(?<![a-z])(close|times|xmark|delete|remove|trash|bin|edit|pencil|star|favou?rite|heart|bookmark|pin|flag|archive|copy|download|share|reply|more|ellipsis|dots|gear|cog|refresh|plus|minus|play|pause)(?![a-z])/i;
const CARET = /(?<![a-z])(caret|chevron|arrow|angle|expand(er)?|collapse|toggler?|switcher|twist(y|ie))(?![a-z])/i;

/** Wherever an icon's name may be written. Reading these is cheaper than working the name out. */
function marksOf(icon: Element): string {
  const source = icon.localName === 'svg' ? icon.querySelector('use')?.href.baseVal : icon.getAttribute('src');
  const marks = [classOf(icon), icon.getAttribute('data-icon'), icon.getAttribute('data-testid'), source?.slice(-40)];
  return marks.join(' ').replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
}

const isHeardAbove: (element: Element) => boolean = perPass((element: Element): boolean => {
  const parent = parentOf(element);
  return hearsClicks(element) || (parent ? isHeardAbove(parent) : hears(document, 'clicks') || hears(window, 'clicks'));
});

/** A rating's stars, or the sign before a count. */
function isFigure(icon: Element, action: string): boolean {
  const isAlike = (other: Element | null): boolean => other !== null && marksOf(other).includes(action);
  const next = icon.nextSibling?.textContent?.trim() || icon.nextElementSibling?.textContent?.trim();
  const isRun = isAlike(icon.previousElementSibling) || isAlike(icon.nextElementSibling);
  return isRun || (/star|heart|fav|download|reply|share/i.test(action) && /^[\d.,]+k?$/i.test(next ?? ''));
}

/** As in a menu, where each entry starts with a picture of what it does. */
function illustrates(icon: Element, action: string): boolean {
  const item = closest(parentOf(icon), (above) => above.textContent?.trim());
  if (!item) return false;
  const words = textOf(item, { limit: 40 });
  if (words.length < 30 && words.toLowerCase().includes(action.toLowerCase())) return true;
  const leads = item.firstElementChild?.contains(icon) && !item.firstChild?.nodeValue?.trim();
  const others = likeNeighbours(item).flatMap((other) => other.querySelector(icon.localName) ?? []);
  return Boolean(leads) && others.length > 0 && !others.some((other) => marksOf(other).includes(action));
}

export const isActionIcon = perPass((element: Element): boolean => {
  if (element.childElementCount > 1 && element.localName !== 'svg') return false;
  if (!isIcon(element)) return false;
  const marks = marksOf(element);
  if (CARET.test(marks)) return isCaret(element);
  const action = ACTION.exec(marks)?.[1] ?? (element.matches('[data-action]') ? 'action' : undefined);
  if (!action || !isHeardAbove(element) || isFigure(element, action) || illustrates(element, action)) return false;
  const isInItem = closest(parentOf(element), (above) => isRow(above) || repeats(above)) !== undefined;
  return (
    (isInItem ||
      cursorOf(element) === 'pointer' ||
      Object.keys((element as HTMLElement).dataset).length > 0 ||
      /delete|remove|trash|close|edit/i.test(action)) &&
    (iconName(element) || looseIconName(element)) !== ''
  );
});

/** It opens a branch of a tree, where a click on the words may only select it. */
function isCaret(icon: Element): boolean {
  const item = icon.closest('[role=treeitem], [role=row], li');
  const isBranch = item?.matches('[aria-expanded]') || item?.querySelector(':scope > :is(ul, ol)');
  return Boolean(isBranch) && !item?.matches('[role=menuitem]') && isHeardAbove(icon);
}
