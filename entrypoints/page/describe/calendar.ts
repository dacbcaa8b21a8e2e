// The month of a day in a calendar.
import { boxOf, perPass } from '../dom/pass.ts';
import { textOf } from '../dom/text.ts';
import { titleOf } from '../dom/titles.ts';
import { lineage, parentOf } from '../dom/tree.ts';
import { isDraggable } from './carrying.ts';

const DAY = /^(0?[1-9]|[12]\d|3[01])$/;

const NAME = String.raw`(?:jan|ene|gen|f[eé][bv]|m[aä]r|a[pbv]r|ma[yig]|me[i]|ju[nli]|giu|lug|a[uog][gûo]|se[pt]|o[ckut]t|nov|d[eéi][czs])\p{L}*\.?`;
const MONTH = new RegExp(
  String.raw`\d{4} ?[年년] ?\d\d? ?[月월]|[一二三四五六七八九十]{1,2}月 ?\d{4}|(?<!\p{L})${NAME},? ?(?:de )?\d{4}|\d{4} ?${NAME}|\d{4}[-/.]\d\d(?![-/.\d])`,
  'iu',
);
const MONTH_ALONE = new RegExp(String.raw`^\W*(${NAME}|\d\d? ?[月월])(?!\p{L})`, 'iu');

/** A day lies this deep in its week or month, and the month this deep in the box with its heading. */
const MAX_DEPTH = 4;

const FEWEST_DAYS = 28;
const MOST_CELLS = 60;

/** The days of a box that holds one month, which may begin and end with those of its neighbours. */
const daysIn = perPass((grid: Element): Element[] => {
  if (grid.childElementCount > MOST_CELLS) return [];
  const children = Array.from(grid.children);
  const isWeeks = children.length < FEWEST_DAYS;
  const cells = isWeeks
    ? children.flatMap((week) => (week.childElementCount <= 8 ? [...week.children] : []))
    : children;
  const days = cells.length < FEWEST_DAYS ? [] : cells.filter((cell) => DAY.test(numberIn(cell)));
  return days.length >= FEWEST_DAYS ? days : [];
});

function numberIn(cell: Element): string {
  return /^\d+/.exec(textOf(cell, { limit: 8 }))?.[0] ?? '';
}

const headingOf = perPass((grid: Element): string => {
  for (const box of Array.from(lineage(grid)).slice(0, MAX_DEPTH + 1)) {
    const before = box.previousElementSibling;
    const texts = [box.ariaLabel ?? '', before && boxOf(before).height < 120 ? shownIn(before) : ''];
    if (box === grid || box.localName === 'table') texts.push(shownIn(box));
    const month = texts.map((text) => MONTH.exec(text)?.[0] ?? MONTH_ALONE.exec(text)?.[1]).find(Boolean);
    if (month) return month;
  }
  return '';
});

/** A heading may be made of a month's and a year's select. */
function shownIn(box: Element): string {
  const chosen = Array.from(box.querySelectorAll('select'), (select) => select.selectedOptions[0]?.label);
  const year = box.querySelector<HTMLInputElement>('input[type=number]')?.value;
  return [...chosen, year, textOf(box, { limit: 80 })].join(' ').trim();
}

/** A strip of a week or two is no month, but its days may carry their dates. */
function dateOn(day: Element): string {
  const cell = day.closest('td, [role=gridcell]') ?? day;
  const marks = [day, cell].flatMap((part) => [titleOf(part), part.getAttribute('data-date')]);
  return /\d{4}-\d\d-\d\d/.exec(marks.join(' '))?.[0] ?? '';
}

/** A diary's cells hold more than their numbers, and an event is known by its cell's date. */
function dateOfCell(control: Element): string {
  const cell = control.closest('[role=gridcell][data-date]');
  if (!cell || (cell !== control && !isDraggable(control))) return '';
  const next = cell.nextElementSibling ?? cell.previousElementSibling;
  return next?.hasAttribute('data-date') ? dateOn(cell) : '';
}

export const monthOf = perPass((control: Element): string => {
  if (control.childElementCount > 2 || !DAY.test(control.textContent?.trim() ?? '')) return dateOfCell(control);
  const date = dateOn(control);
  return monthInGrid(control) || (Number(date.slice(-2)) === Number(control.textContent) ? date : '');
});

function monthInGrid(control: Element): string {
  const near = Array.from(lineage(control)).slice(0, MAX_DEPTH + 1);
  const grid = near.find((box) => parentOf(box) && daysIn(box).length > 0);
  const month = grid && headingOf(grid);
  if (!month) return '';
  const days = daysIn(grid);
  const place = days.findIndex((day) => near.includes(day));
  const firsts = days.flatMap((day, index) => (Number(numberIn(day)) === 1 ? [index] : []));
  if (place < 0) return '';
  if (place < (firsts[0] ?? 0)) return `before ${month}`;
  return place >= (firsts[1] ?? Infinity) ? `after ${month}` : month;
}
