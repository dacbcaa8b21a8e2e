// Where a step led when it was recorded, and whether it has led there again. A failed sign-in often loads a page
// too, so that alone proves nothing: the path must be the right one, and the form must be gone.
import * as z from 'zod';
import type { Table } from '../../../shared/table.ts';
import { fold, quote } from '../../../shared/text.ts';
import { plain } from '../same-words.ts';
import { chooses, fills, type FlowStep } from './flow.ts';

/** The page on which the steps since the last arrival began, and whether a document has loaded since. */
export const departureSchema = z.object({ url: z.string(), loaded: z.boolean() });
export type Departure = z.infer<typeof departureSchema>;

type Arrival = Pick<FlowStep, 'leadsTo' | 'leaves' | 'downloads'>;

/** A word or two. Anything else may be an ID, a title or a token, and differ next time. */
const FIXED_SEGMENT = /^(#!?|([A-Z]?[a-z]{2,14}){1,2}([-_.][a-z]{2,14}){0,1})$/;

export function arrives({ leadsTo, leaves, downloads = false }: Arrival): boolean {
  return leadsTo !== undefined || leaves !== undefined || downloads;
}

/** What to store for the last of `steps`, after which the tab shows `table`. */
export function arrivalOf(steps: FlowStep[], departure: Departure, table: Table): Arrival {
  const last = steps.at(-1);
  if (!last || last.operation === 'RELOAD') return {};
  // A field that sends itself loads nothing when a replay gives it the value that it has.
  const reloaded = departure.loaded && !fills(last) ? '.' : undefined;
  const leadsTo = samePlace(departure.url, table.url) ? reloaded : fixedPath(departure.url, table.url, steps);

  const onThisPage = steps.slice(steps.slice(0, -1).findLastIndex(arrives) + 1);
  const fields = onThisPage.filter(({ operation, label }) => operation === 'TYPE_TEXT' && label);
  const secret = fields.findLast(({ text }) => text === undefined || text.includes('{{secret:'));
  // Without a new page, other fields come and go for too many reasons.
  const field = leadsTo ? (secret ?? fields.at(-1)) : last.operation.startsWith('SCROLL_') ? undefined : secret;
  return { leadsTo, leaves: field?.label && !hasField(table, field.label) ? field.label : undefined };
}

/** How `table` differs from where the step should have led, if it does. */
export function arrivalFault({ leadsTo, leaves }: Arrival, departure: Departure, table: Table): string | undefined {
  const stayed = samePlace(departure.url, table.url);
  if (leadsTo !== undefined && stayed && !(leadsTo === '.' && (departure.loaded || departure.url !== table.url))) {
    return 'it did not lead to another page, as it did when it was saved';
  }
  if (leadsTo !== undefined && !(leadsTo === '.' ? stayed : liesUnder(leadsTo, table.url))) {
    return `it led to ${table.url}, and not to ${leadsTo === '.' ? 'the same address' : leadsTo} as when it was saved`;
  }
  const formStays = leaves !== undefined && (table.dialog || hasField(table, leaves));
  return formStays ? `it did not lead to another page: the field ${quote(leaves)} is still there` : undefined;
}

/** The path, and the route that a single-page app keeps in the fragment. */
function segmentsOf(url: string): string[] {
  const { pathname = '', hash = '' } = URL.parse(url, 'http://host') ?? {};
  const route = /^#!?\/[^?]*/.exec(hash)?.[0] ?? '';
  return `${pathname}/${route}`.split('/').filter(Boolean);
}

function samePlace(one: string, other: string): boolean {
  const [first, second] = [one, other].map((url) => [URL.parse(url)?.origin, ...segmentsOf(url)].join('/'));
  return first === second;
}

function liesUnder(path: string, url: string): boolean {
  if (path === '*') return true;
  const [wanted, found] = [segmentsOf(path), segmentsOf(url)];
  return wanted.length === 0 ? found.length === 0 : wanted.every((segment, index) => segment === found[index]);
}

/** As much of the new path as tells it from the old one, short of any part that other values would change. */
function fixedPath(from: string, to: string, steps: FlowStep[]): string {
  const wordsIn = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const given = steps.flatMap((step) => wordsIn((chooses(step) ? step.label : fills(step) && step.text) || ''));
  const [old, segments] = [segmentsOf(from), segmentsOf(to)];
  const fixed: string[] = [];
  for (const segment of segments) {
    if (!FIXED_SEGMENT.test(segment) || wordsIn(segment).some((word) => given.includes(word))) break;
    if (segment !== old[fixed.push(segment) - 1] && !segment.startsWith('#')) break;
  }
  return fixed.length === 0 && segments.length > 0 ? '*' : `/${fixed.join('/')}`;
}

function hasField({ rows }: Table, label: string): boolean {
  return rows.some((row) => row.operations.includes('TYPE_TEXT') && plain(row.label) === plain(label));
}
