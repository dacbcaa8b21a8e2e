// Steps that name their target by role, label and context, and how such a name finds its row.
import type { Call } from '../../../shared/methods.ts';
import { offers } from '../../../shared/offers.ts';
import type { Operation, Step } from '../../../shared/steps.ts';
import { rowLine } from '../../../shared/table-text.ts';
import type { Row, Table } from '../../../shared/table.ts';
import { quote, unspaced } from '../../../shared/text.ts';
import { holdsWords, nearlySame, plain, sameUpToCut } from '../same-words.ts';

export interface Name {
  role?: string;
  label?: string;
  /** The row's whole context. A part would not do: "Ann" is not "Ann Lee". */
  context?: string;
  /** Words that the row's context must hold. */
  near?: string;
  /** Another reading of the words, which is tried first and with any role. */
  wholeLabel?: string;
}

export interface NamedStep extends Name {
  operation: Operation;
  text?: string;
  /** The state that a click is meant to bring about. */
  checked?: boolean;
  to?: Name;
  /** An intent with no quotes, which may itself be a label: `Clear filters`. */
  sentence?: string;
}

export type Resolution =
  | { kind: 'step'; step: Step; row?: Row }
  /** The box is already as it should be. */
  | { kind: 'unneeded'; reason: string; row: Row }
  | Unresolved;

interface Unresolved {
  /** `absent`: the label is there, but disabled or in other contexts, so any other row would be the wrong one. */
  kind: 'missing' | 'absent' | 'ambiguous';
  disabled?: boolean;
  reason: string;
}

/** Operations that work on any row, and so are printed on none. */
export const ON_ANY_ROW: Operation[] = ['DOUBLE_CLICK', 'RIGHT_CLICK', 'HOVER', 'PRESS_KEY', 'DRAG'];

const POINTS: Operation[] = ['CLICK', 'DOUBLE_CLICK', 'RIGHT_CLICK', 'HOVER', 'DRAG'];

/** A longer context is cut in every table. */
const MAX_WHOLE = 80;

/** Enough to choose from, without printing the table a second time. */
const MAX_CANDIDATES = 8;

/** No model reads a search's table, so it can hold every match. */
const SEARCH_CHARS = 60_000;

export function hasName(name: Name): boolean {
  return name.label !== undefined || name.role !== undefined;
}

/** The step in numbers, if its name fits exactly one row that offers the operation. */
export function resolveStep(named: NamedStep, table: Table): Resolution {
  const { operation, text, checked, sentence } = named;
  if (!hasName(named)) return { kind: 'step', step: { operation, text } };

  const offering = findRow(named, table, (candidate) => takes(candidate, named));
  // A saved step may be one that its row takes without printing it, as a map takes the wheel.
  const unprinted = 'kind' in offering && offering.kind === 'missing' && named.role && mayBeUnprinted(named);
  const row = unprinted ? findRow(named, table, () => true) : offering;
  if ('kind' in row) return row;
  const rival = sentence && table.rows.find((other) => other.role !== 'text' && bare(other.label) === bare(sentence));
  if (rival && rival !== row) {
    return { kind: 'ambiguous', reason: `${quote(sentence)} fits 2 rows: ${list([row, rival])}.` };
  }
  if (checked !== undefined && isSet(row, checked)) return unneeded(row, checked);

  const to = named.to && findRow(named.to, table, () => true);
  if (to && 'kind' in to) return to;
  return { kind: 'step', step: { operation, target: row.number, text, to: to?.number, checked }, row };
}

/** How much is cut depends on what else the page shows that day, so nothing that lasts may go by the printed words. */
export function uncut(row: Row): Row {
  return { ...row, ...row.whole, whole: undefined };
}

export function isSet(row: Row, checked: boolean): boolean {
  return row.states.includes(checked ? 'checked' : 'not checked');
}

export function unneeded(row: Row, checked: boolean): Resolution & { kind: 'unneeded' } {
  const reason = `${quote(row.label || row.context)} is already ${checked ? '' : 'not '}checked.`;
  return { kind: 'unneeded', reason, row };
}

/** Whether the table settles it: no twin can be unlisted, or hidden by the cut in a label. */
export function isCertain(resolution: Resolution, named: NamedStep, table: Table): boolean {
  if (!hasName(named)) return true;
  if (!('row' in resolution) || !resolution.row) return false;
  const { label, context } = resolution.row;
  const cutShort = label.endsWith('…') || (named.context !== undefined && context.length < named.context.length);
  return !cutShort && named.role !== 'text' && !table.unlisted?.length;
}

/** Like `resolveStep`, but where the table leaves a doubt it searches the whole page for the row and its twins. */
export async function resolveOnPage(
  named: NamedStep,
  table: Table,
  call: Call,
): Promise<{ resolution: Resolution; table: Table }> {
  let result = { resolution: resolveStep(named, table), table };
  if (table.dialog || isCertain(result.resolution, named, table)) return result;

  // The context comes first, as a long list has more Delete buttons than a search returns.
  for (const words of [named.near ?? named.context, named.label]) {
    const find = words?.replace(/\s*[…:*]+$/, '');
    if (!find) continue;
    const found = (await call('observe', { find, maxChars: SEARCH_CHARS })).table;
    const numbers = new Set(found.rows.map(({ number }) => number));
    const others = table.rows.filter(({ number, label }) => !numbers.has(number) && !label.endsWith('…'));
    const wider = { ...table, observation: found.observation, rows: [...found.rows, ...others] };
    result = { resolution: resolveStep(named, wider), table: wider };
    if ('row' in result.resolution && numbers.has(result.resolution.row?.number ?? 0)) break;
    if (result.resolution.kind === 'ambiguous') break;
  }
  // Words that no control has may be plain text that answers the pointer, as `find` shows it.
  const points = POINTS.includes(named.operation) && named.checked === undefined && named.role === undefined;
  // A heading "Delete" is not what is meant beside a button "Delete account".
  const isNear = ({ role, label }: Row): boolean => role !== 'text' && bare(label).includes(bare(named.label ?? ''));
  if (!points || result.resolution.kind !== 'missing' || result.table.rows.some(isNear)) return result;
  const onText = resolveStep({ ...named, role: 'text' }, result.table);
  return onText.kind === 'missing' ? result : { ...result, resolution: onText };
}

function takes(row: Row, { operation, checked, role }: NamedStep): boolean {
  // Plain text that happens to read like a control is not that control.
  if (row.role === 'text') return role === 'text';
  if (checked !== undefined && !row.states.some((state) => state.endsWith('checked'))) return false;
  if (operation === 'UPLOAD' && row.operations.includes('CLICK')) return true;
  return ON_ANY_ROW.includes(operation) || offers(row.operations, operation);
}

function mayBeUnprinted({ operation, checked }: NamedStep): boolean {
  return checked === undefined && operation !== 'TYPE_TEXT';
}

/** Chinese buttons space their two characters out. */
function bare(label: string): string {
  return unspaced(plain(label));
}

function withLabel(name: Name & Partial<NamedStep>, rows: Row[]): Row[] {
  const { role, label, wholeLabel } = name;
  // The words beside a bare box or field are its name. Those beside a bare button are not: it may be a bin.
  const fills = name.checked !== undefined || name.operation === 'TYPE_TEXT' || name.operation === 'SELECT';
  const ofRole = rows.filter((row) => role === undefined || row.role === role.toLowerCase());
  const [words, wholeWords] = [label, wholeLabel].map((text) => text && bare(text));
  return firstFound(
    wholeLabel === undefined ? [] : rows.filter((row) => bare(row.label) === wholeWords),
    ofRole.filter((row) => label === undefined || bare(row.label) === words),
    ofRole.filter((row) => label !== undefined && sameUpToCut(row.label, label)),
    ofRole.filter((row) => fills && label && row.label === '' && bare(row.context) === words),
    // A drop-down with no name is called by the words on its face.
    ofRole.filter((row) => label && row.role === 'combobox' && !row.label && bare(row.value ?? '') === words),
  );
}

/** The rows as they are printed, uncut, and under their aliases: in full, and with only the name or the context. */
function readingsOf(rows: Row[]): Row[][] {
  const reading = (named: boolean, placed: boolean): Row[] =>
    rows.map(uncut).map((row) => ({
      ...row,
      role: (named ? row.alias?.role : undefined) ?? row.role,
      label: (named ? row.alias?.label : undefined) ?? row.label,
      context: (placed ? row.alias?.context : undefined) ?? row.context,
    }));
  return [rows, reading(false, false), reading(true, true), reading(true, false), reading(false, true)];
}

/** A flow's step has a role, and may have been saved under an alias that another row now prints. */
function fittingRows(name: Name, rows: Row[], readings: Row[][]): Row[] {
  const [printed = [], whole = [], aliased = [], ...mixed] = readings
    .map((labelled) => new Set(inContext(labelled, name).map(({ number }) => number)))
    .map((numbers) => rows.filter(({ number }) => numbers.has(number)));
  if (name.role === undefined) return firstFound(printed, whole, aliased, ...mixed);
  const own = firstFound(whole, printed);
  const [only, second] = aliased;
  if (!only || second) return firstFound(own, aliased, ...mixed);
  return own.includes(only) ? [only] : [...own, only];
}

function findRow(name: Name & Partial<NamedStep>, table: Table, usable: (row: Row) => boolean): Row | Unresolved {
  const { label } = name;
  const rows = table.rows.filter(usable);
  const readings = readingsOf(rows).map((reading) => withLabel(name, reading));
  const fitting = fittingRows(name, rows, readings);
  const labelled = firstFound(...readings);

  const [first, second] = fitting;
  if (first && !second) return first;
  const subject = describeName(name);
  if (first) return { kind: 'ambiguous', reason: `${subject} fits ${fitting.length} rows: ${list(fitting)}.` };

  const words = bare(label ?? '');
  const alike = firstFound(labelled, words ? table.rows.filter((row) => bare(row.label).includes(words)) : []);
  const closest = alike.filter((row) => row.role !== 'text');
  const disabled = labelled.length === 0 && table.disabled.some((other) => bare(other) === words);
  const hint = closest.length > 0 ? ` Closest: ${list(closest)}.` : '';
  return {
    kind: disabled || labelled.length > 0 ? 'absent' : 'missing',
    disabled: disabled || undefined,
    reason: `${subject} ${disabled ? 'is disabled' : 'fits no row'}.${hint}`,
  };
}

function inContext(rows: Row[], { context, near }: Name): Row[] {
  const whole = context ?? near;
  if (whole === undefined) return rows;
  return firstFound(
    rows.filter((row) => plain(row.context) === plain(whole)),
    rows.filter((row) => (context === undefined ? holdsWords(row.context, whole) : nearlySame(row.context, whole))),
    rows.filter((row) => context !== undefined && endsAsCut(row.context, context)),
  );
}

/** A long context is printed, and so saved, as the part in which it differs from its twin's: `…final`. */
function endsAsCut(whole: string, cut: string): boolean {
  const [, part, more] = /^…([^…]+)(…?)$/.exec(cut) ?? [];
  return part !== undefined && (more ? whole.includes(part) : whole.length > MAX_WHOLE && whole.endsWith(` ${part}`));
}

function firstFound(...tiers: Row[][]): Row[] {
  return tiers.find((rows) => rows.length > 0) ?? [];
}

export function describeName({ role, label, near, context = near }: Name): string {
  return [role, label && quote(label), context && `in ${quote(context)}`].filter(Boolean).join(' ');
}

function list(rows: Row[]): string {
  const lines = rows.slice(0, MAX_CANDIDATES).map((row) => rowLine({ ...row, ambiguous: true, operations: [] }));
  return [...lines, ...(rows.length > MAX_CANDIDATES ? ['…'] : [])].join('; ');
}
