// What a cell says with no words: a tick drawn as an icon, a row of stars, a bar.
import { hasArea } from '../../../shared/geometry.ts';
import { iconName, isIcon } from '../describe/icons.ts';
import { isLigature } from '../dom/marks.ts';
import { boxOf, styleOf } from '../dom/pass.ts';
import { showsOwnText, sightOf } from '../dom/sight.ts';
import { isRendered } from '../dom/text.ts';

function amountOf(bar: Element): string | null {
  if (bar instanceof HTMLProgressElement && bar.position < 0) return null;
  if (bar instanceof HTMLProgressElement || bar instanceof HTMLMeterElement) return `${bar.value} of ${bar.max}`;
  return bar.ariaValueText ?? bar.ariaValueNow;
}

const drawnByFont = (icon: Element): boolean => !/^(none|"")$/.test(getComputedStyle(icon, '::before').content);

function signOf(element: Element): string {
  if (!isRendered(element) || element.matches('input, textarea, select') || sightOf(element).unseen) return '';
  const shows = styleOf(element).visibility === 'visible' && hasArea(boxOf(element));
  const title = element.getAttribute('title') ?? element.querySelector(':scope > title')?.textContent;
  if (shows && isLigature(element)) return element.textContent?.trim() ?? '';
  const given = shows && (amountOf(element) ?? element.ariaLabel ?? title);
  // A box that is not ticked often holds its tick, in no colour.
  const isDrawn = shows && (showsOwnText(element) || !drawnByFont(element));
  return (
    given ||
    signsIn(element) ||
    (isDrawn && isIcon(element) && !element.matches(':has(i, span, svg, img)') ? iconName(element) : '')
  );
}

export function signsIn(cell: Element): string {
  return Array.from(cell.children, signOf).filter(Boolean).join(' ');
}
