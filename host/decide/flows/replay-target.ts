// Finds the row that a flow's step names, on the page as it now stands.
import type { Call } from '../../../shared/methods.ts';
import type { Row, Table } from '../../../shared/table.ts';
import { quote } from '../../../shared/text.ts';
import { rowOf } from '../goals/decider.ts';
import { describeName, type NamedStep, type Resolution, resolveOnPage, resolveStep } from '../intents/named-step.ts';
import { holdsWords, nearlySame, plain } from '../same-words.ts';
import type { ValuedStep } from './flow-values.ts';
import { sizeUnder, soughtAs } from './flow.ts';
import { beforeFilling, type FormContexts } from './form-contexts.ts';

const NEAR_ADVICE = 'If part of its context varies, put the words that stay under "near" in place of "context".';

export interface Setback {
  kind: 'setback';
  fault: string;
  /** Nothing was delivered, and the page may yet come right. */
  mayPass: boolean;
}

export function setback(fault: string, mayPass: boolean): Setback {
  return { kind: 'setback', fault, mayPass };
}

/** `table` is the one whose observation the step must name. */
type Found = Extract<Resolution, { kind: 'step' | 'unneeded' }> & { table: Table };

export async function findTarget(
  step: ValuedStep,
  page: Table,
  formContexts: FormContexts,
  call: Call,
): Promise<Found | Setback> {
  const named: NamedStep = { ...step, operation: soughtAs(step) };
  const { resolution: now, table } = await resolveOnPage(named, page, call);
  const first = withoutBystander(now, step, formContexts);
  const resolution = secondReading(first, named, step, table, formContexts) ?? first;
  if (resolution.kind !== 'step' && resolution.kind !== 'unneeded') {
    const advice = resolution.kind === 'absent' && step.context && !resolution.disabled;
    return setback(resolution.reason + (advice ? ` ${NEAR_ADVICE}` : ''), resolution.kind !== 'ambiguous');
  }

  const former = step.former && { ...named, ...step.former };
  const other = former && (await resolveOnPage(former, page, call)).resolution;
  if (other && (other.kind === 'ambiguous' || ('row' in other && other.row?.number !== resolution.row?.number))) {
    const names = `${describeName(former)} and ${describeName(named)}`;
    return setback(`${names} are both there, and the new value could mean either. Edit the step.`, false);
  }
  if (resolution.kind !== 'step') return { ...resolution, table };

  const size = sizeUnder(step, resolution.row, rowOf(table, resolution.step.to));
  if (step.size && size && size !== step.size) {
    const fix = 'Give the window its old size, or change the point and "size" in the step';
    return setback(`its point was saved in a drawing of ${step.size}, which is now ${size}. ${fix}.`, true);
  }
  if (!step.operation.endsWith('CLICK') || !step.text || !resolution.row?.options) return { ...resolution, table };
  const option = await optionNamed(step.text, resolution.row, call);
  if (typeof option !== 'number') return option;
  return { ...resolution, step: { ...resolution.step, option, text: undefined }, table };
}

/** The place of the option that a click with text is on. A table lists only the first options of a long list box. */
async function optionNamed(text: string, row: Row, call: Call): Promise<number | Setback> {
  const searched = row.moreOptions ? rowOf((await call('observe', { find: text })).table, row.number) : row;
  const options = searched?.options?.filter(({ label }) => plain(label) === plain(text)) ?? [];
  const [option, twin] = options;
  if (option && !twin) return option.place;
  return setback(`${describeName(row)} offers ${options.length} options ${quote(text)}.`, !twin);
}

/** A new choice is among the rows that came up. One that was there before only reads like it. */
function withoutBystander(found: Resolution, step: ValuedStep, formContexts: FormContexts): Resolution {
  if (!step.suggestion || step.wanted === undefined) return found;
  const doubtful = found.kind === 'ambiguous' || ('row' in found && found.row && found.row.number in formContexts);
  return doubtful ? { kind: 'missing', reason: `${quote(step.wanted)} is not among the choices that came up.` } : found;
}

/** A name that fits no row as it stands may fit one as it was before the form was filled in, or a new choice. */
function secondReading(
  first: Resolution,
  named: NamedStep,
  { wanted, suggestion }: ValuedStep,
  table: Table,
  formContexts: FormContexts,
): Resolution | undefined {
  if (first.kind !== 'absent' && first.kind !== 'missing') return undefined;
  const rows = table.rows.map((row) => beforeFilling(row, formContexts));
  const offered = rows.filter(({ number }) => !suggestion || wanted === undefined || !(number in formContexts));
  const readings = [resolveStep(named, { ...table, rows: offered })];
  if (wanted !== undefined) {
    const exact = offered.filter(({ label }) => plain(label) === plain(wanted));
    const begun = offered.filter(({ label }) => plain(label).startsWith(plain(wanted)) && endsWord(label, wanted));
    const choice = { ...named, role: named.role ?? 'option', label: undefined };
    readings.push(...[exact, begun].map((fitting) => resolveStep(choice, { ...table, rows: fitting })));
  }
  return readings.find(({ kind }) => kind !== 'absent' && kind !== 'missing');
}

/** "Port" does not choose "Porto". Chinese and Japanese have no spaces to tell by. */
function endsWord(label: string, start: string): boolean {
  return holdsWords(label, start) || /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]$/u.test(start);
}

/** A flow answers only the question that it was saved with. */
export function dialogSetback({ operation, context, near }: ValuedStep, { dialog }: Table): Setback | undefined {
  const answers = operation.endsWith('_DIALOG');
  if (!dialog) return answers ? setback('no dialog is open.', true) : undefined;
  if (!answers) return operation === 'HAND_OVER' ? undefined : setback('a dialog is in the way.', false);

  const { message } = dialog;
  const same = context === undefined || plain(message) === plain(context) || nearlySame(message, context);
  if (same && (near === undefined || holdsWords(message, near))) return undefined;
  return setback(`the dialog says ${quote(message)}, not ${quote(context ?? near ?? '')}.`, false);
}
