// Steps that name their target by role, label and context, and how such a name finds its row.
import type { Call, Outcome } from '../../shared/methods.ts';
import type { Operation, Step } from '../../shared/steps.ts';
import { rowLine } from '../../shared/table-text.ts';
import type { Row, Table } from '../../shared/table.ts';
import { fold, quote } from '../../shared/text.ts';

export interface Name {
  role?: string;
  label?: string;
  /** Words that the row's context must hold. */
  context?: string;
  /** Another reading of the words, which is tried first and with any role. */
  wholeLabel?: string;
}

export interface NamedStep extends Name {
  operation: Operation;
  text?: string;
  /** The state that a click is meant to bring about. */
  checked?: boolean;
  to?: Name;
}

export type Resolution =
  | { kind: 'step'; step: Step; row?: Row }
  /** The box is already as it should be. */
  | { kind: 'unneeded'; reason: string }
  | Unresolved;

interface Unresolved {
  kind: 'missing' | 'ambiguous';
  reason: string;
}

/** Operations that work on any row, and so are printed on none. */
export const ON_ANY_ROW: Operation[] = ['DOUBLE_CLICK', 'RIGHT_CLICK', 'HOVER', 'PRESS_KEY', 'DRAG'];

/** Enough to choose from, without printing the table a second time. */
const MAX_CANDIDATES = 8;

/** A shorter label that ends in `…` was written so by the page ("Save as…"), not cut by us. */
const MIN_CUT_LENGTH = 20;

export function hasName(name: Name): boolean {
  return name.label !== undefined || name.role !== undefined;
}

/** The step in numbers, if its name fits exactly one row that offers the operation. */
export function resolveStep(named: NamedStep, table: Table): Resolution {
  const { operation, text, checked } = named;
  if (!hasName(named)) return { kind: 'step', step: { operation, text } };

  const row = findRow(named, table, (candidate) => offers(candidate, named));
  if ('kind' in row) return row;
  if (checked !== undefined && row.states.includes(checked ? 'checked' : 'not checked')) {
    return {
      kind: 'unneeded',
      reason: `${quote(row.label || row.context)} is already ${checked ? '' : 'not '}checked.`,
    };
  }
  const to = named.to && findRow(named.to, table, () => true);
  if (to && 'kind' in to) return to;
  return { kind: 'step', step: { operation, target: row.number, text, to: to?.number }, row };
}

/** Like `resolveStep`, but where the table was cut it searches the whole page, which may hold the row or its twin. */
export async function resolveOnPage(
  named: NamedStep,
  outcome: Outcome,
  call: Call,
): Promise<{ resolution: Resolution; outcome: Outcome }> {
  const resolution = resolveStep(named, outcome.table);
  const find = (named.label || named.context)?.replace(/…$/, '');
  const mayBeUnlisted = outcome.table.notListed.length > 0 || named.role === 'text';
  if (!find || !mayBeUnlisted || named.to || resolution.kind === 'ambiguous') return { resolution, outcome };

  const found = await call('observe', { find });
  const wider = resolveStep(named, found.table);
  return wider.kind === 'missing' ? { resolution, outcome } : { resolution: wider, outcome: found };
}

function offers(row: Row, { operation, checked, role }: NamedStep): boolean {
  // Plain text that happens to read like a control is not that control.
  if (row.role === 'text') return role === 'text';
  if (checked !== undefined && !row.states.some((state) => state.endsWith('checked'))) return false;
  if (operation === 'UPLOAD' && row.operations.includes('CLICK')) return true;
  return ON_ANY_ROW.includes(operation) || row.operations.includes(operation);
}

function findRow(name: Name, table: Table, usable: (row: Row) => boolean): Row | Unresolved {
  const { role, label, context, wholeLabel } = name;
  const rows = table.rows.filter(usable);
  const ofRole = rows.filter((row) => role === undefined || row.role === role.toLowerCase());
  const labelled = firstFound(
    wholeLabel === undefined ? [] : rows.filter((row) => plain(row.label) === plain(wholeLabel)),
    ofRole.filter((row) => label === undefined || plain(row.label) === plain(label)),
    ofRole.filter((row) => label !== undefined && sameUpToCut(row.label, label)),
  );
  const fitting = firstFound(
    labelled.filter((row) => context === undefined || plain(row.context) === plain(context)),
    labelled.filter((row) => context !== undefined && holdsWords(row.context, context)),
  );

  const [first, second] = fitting;
  if (first && !second) return first;
  if (first)
    return { kind: 'ambiguous', reason: `${describeName(name)} fits ${fitting.length} rows: ${list(fitting)}.` };

  const words = plain(label ?? '');
  const near = firstFound(labelled, words ? table.rows.filter((row) => plain(row.label).includes(words)) : []);
  const disabled = table.disabled.some((other) => plain(other) === words);
  const hint = near.length > 0 ? ` Closest: ${list(near)}.` : '';
  return { kind: 'missing', reason: `${describeName(name)} ${disabled ? 'is disabled' : 'fits no row'}.${hint}` };
}

function firstFound(...tiers: Row[][]): Row[] {
  return tiers.find((rows) => rows.length > 0) ?? [];
}

/** Labels often end in a colon, or in the star of a required field. */
export function plain(label: string): string {
  return fold(label).replace(/(?<=[^\s:*])[\s:*]+$/, '');
}

function sameUpToCut(one: string, other: string): boolean {
  const startsLike = (whole: string, cut: string): boolean =>
    cut.length >= MIN_CUT_LENGTH && cut.endsWith('…') && fold(whole).startsWith(fold(cut.slice(0, -1)));
  return startsLike(one, other) || startsLike(other, one);
}

/** Matches `words` where they stand whole: "Order 10" is not in "Order 104". */
export function wholeWords(words: string): RegExp {
  return new RegExp(`(?<![a-z\\d])${escapePattern(words)}(?![a-z\\d])`, 'gi');
}

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

function holdsWords(text: string, words: string): boolean {
  return plain(words) !== '' && wholeWords(plain(words)).test(fold(text));
}

export function describeName({ role, label, context }: Name): string {
  return [role, label && quote(label), context && `in ${quote(context)}`].filter(Boolean).join(' ');
}

function list(rows: Row[]): string {
  const lines = rows.slice(0, MAX_CANDIDATES).map((row) => rowLine({ ...row, ambiguous: true, operations: [] }));
  return [...lines, ...(rows.length > MAX_CANDIDATES ? ['…'] : [])].join('; ');
}
