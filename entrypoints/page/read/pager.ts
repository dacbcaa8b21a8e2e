// The control that leads to a table's further rows. Reading presses nothing, so it can only name it.
import { oneLine } from '../../../shared/text.ts';
import { isRendered } from '../dom/text.ts';
import { allIn, lineage } from '../dom/tree.ts';

/** A pager shares a box with its table no further up than this. */
const MAX_CLIMB = 8;

const CONTROL = 'a, button, [role=button], li[title]';
const OFF = ':disabled, [aria-disabled=true], [class*=disabled]';
const CURRENT = '[aria-current]:not([aria-current=false]), [class*=active], [class*=curr], [class*=selected]';
const NEXT =
  /^((go to )?next( page)?|(load|show) (\d+ )?more( \w+)?|older( \w+)?|[下后]一?[页頁]|加载更多|查看更多)?\s*[›»>→]?$/i;

function nameOf(control: Element): string {
  return oneLine(control.ariaLabel ?? control.getAttribute('title') ?? control.textContent ?? '', 40);
}

/** A pager may have only the pages' numbers. */
function followsCurrent(control: Element, name: string): boolean {
  if (!/^\d+$/.test(name)) return false;
  const before = control.previousElementSibling ?? control.parentElement?.previousElementSibling;
  if (!before || before.textContent?.trim() !== `${Number(name) - 1}`) return false;
  return before.matches(`${CURRENT}, :has(${CURRENT})`) || !before.matches(`${CONTROL}, :has(${CONTROL})`);
}

function leadsOn(control: Element): boolean {
  const name = nameOf(control);
  const isNext = control.matches('[rel~=next]') || (name !== '' && NEXT.test(name)) || followsCurrent(control, name);
  return isNext && isRendered(control) && !control.matches(OFF) && !control.parentElement?.matches(OFF);
}

function isTwin(box: Element, holder: Element): boolean {
  const isAlike = box.localName === holder.localName && box.className === holder.className;
  return isAlike && box.querySelector('td, [role=gridcell]') !== null;
}

/** The label of a control near the table that would show more of its rows. */
export function pagerOf(root: Element): string | undefined {
  const inFooter = allIn(root, `tfoot :is(${CONTROL})`).find(leadsOn);
  if (inFooter) return nameOf(inFooter);
  const outer = Array.from(lineage(root)).slice(0, MAX_CLIMB);
  for (const [place, inner] of outer.entries()) {
    const siblings = Array.from(outer[place + 1]?.children ?? []).filter((sibling) => sibling !== inner);
    const controls = siblings.flatMap((sibling) => (sibling.matches(CONTROL) ? [sibling] : allIn(sibling, CONTROL)));
    // From here on, a pager may be another table's.
    if (siblings.some((sibling) => isTwin(sibling, inner))) break;
    // A number is the poorer name.
    const pager = controls.findLast(leadsOn);
    if (pager) return nameOf(pager);
  }
  return undefined;
}
