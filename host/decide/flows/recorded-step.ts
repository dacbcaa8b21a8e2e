// One step that ran, as a flow stores it, and why it would not replay.
import { WAIT_LIMIT_MS } from '../../../shared/limits.ts';
import type { Step, StepOutcome } from '../../../shared/steps.ts';
import type { Row, Table } from '../../../shared/table.ts';
import { fold } from '../../../shared/text.ts';
import { isSet, resolveStep } from '../intents/named-step.ts';
import { plain } from '../same-words.ts';
import { ifOnlyPlaceholders, type Secrets, shownText } from '../secrets.ts';
import { arrives } from './arrival.ts';
import { storedText } from './flow-secrets.ts';
import { keyFrom } from './flow-fields.ts';
import { bareStepSchema, fills, mannerSchema, nameOf, opensList, sizeUnder, soughtAs } from './flow.ts';
import { beforeFilling } from './form-contexts.ts';
import type { RecordedStep, Recording } from './recording.ts';

/** The parts of a step that a flow holds, or that a replay works out for itself. */
const STORED_PARTS = [...bareStepSchema.keyof().options, 'target', 'option', 'files'];

export interface RanStep {
  /** The steps of its request, and its place among them. */
  list: Step[];
  index: number;
  result: StepOutcome & { kind: 'executed' };
  /** The rows that it may have named, newest first, and the last table that held its target. */
  rows: Row[];
  decidedOn: Table | undefined;
  after: Table;
}

export function recordedStep(step: Step, ran: RanStep, recording: Recording, secrets: Secrets): RecordedStep {
  const { operation } = step;
  // A replay gives a text at least the usual time.
  const ownTime = operation === 'WAIT' && (!step.text || (step.seconds ?? 0) * 1000 > WAIT_LIMIT_MS);
  const seconds = ownTime ? step.seconds : undefined;
  const { formContexts = {}, tables, steps } = recording;
  const [row, to] = [step.target, step.to].map((number) => rowIn(ran, number));
  const [name, destination] = [row, to].map((known) => known && nameOf(beforeFilling(known, formContexts)));
  const saved: RecordedStep = {
    operation,
    ...name,
    checked: stateAfter(step, row, ran),
    to: destination,
    ...mannerSchema.parse(step),
    size: sizeUnder(step, row, to),
    seconds,
  };
  if (ran.index === 0 && operation.endsWith('_DIALOG')) saved.context = tables[0]?.dialog?.message;

  const option = row?.options?.find(({ place }) => place === step.option)?.label;
  if (option !== undefined) saved.text = option;
  else if (step.text !== undefined && !operation.endsWith('CLICK')) {
    const text = storedText(step, tables[0]?.url, secrets);
    saved.text = ran.result.secret ? ifOnlyPlaceholders(text) : shownText({ ...step, text }, row);
    if (saved.text === undefined && !fills(saved)) saved.name = keyFrom(saved.label || saved.context || operation);
  }

  const asker = steps.findLast((earlier) => earlier.operation !== 'WAIT');
  const cameUp = row && !(row.number in formContexts) && asker && !arrives(asker);
  if (cameUp && operation === 'CLICK' && answers(row, asker)) saved.suggestion = true;
  return { ...saved, flaw: flawIn(step, saved, [row, to], ran, steps) };
}

/** A table takes "Sign in" and "Sign In" for two labels. A replay does not, and so needs their contexts. */
function rowIn({ rows, decidedOn }: RanStep, number: number | undefined): Row | undefined {
  const row = rows.find((other) => other.number === number);
  const words = row && plain(row.label);
  const alike = row && decidedOn?.rows.some((other) => other.number !== number && plain(other.label) === words);
  return alike ? { ...row, ambiguous: true } : row;
}

/** Whether a row that came up is one of the choices that the step before asked for. Pages give those any role. */
function answers({ role, label }: Row, asker: RecordedStep): boolean {
  if (opensList(asker)) return label !== '' && /^(option|link|clickable|menuitem)$/.test(role);
  if (asker.operation !== 'TYPE_TEXT' || !asker.text) return false;
  return role === 'option' || fold(label).startsWith(fold(asker.text));
}

/** Earlier steps of a list may have ticked the box unseen ("Select all"). Then only the click itself is certain. */
function stateAfter(step: Step, row: Row | undefined, { list, index, after }: RanStep): boolean | undefined {
  if (step.operation !== 'CLICK' || !row || !(isSet(row, true) || isSet(row, false))) return undefined;
  const checked = isSet(row, false) || row.role === 'radio';
  if (index === 0) return checked;
  if (list.some((other, place) => place !== index && other.target === step.target)) return undefined;
  const now = after.rows.find(({ number }) => number === step.target);
  const known = now ? isSet(now, checked) : !list.slice(0, index).some(({ operation }) => operation === 'CLICK');
  return known ? checked : undefined;
}

function flawIn(
  step: Step,
  saved: RecordedStep,
  [row, to]: (Row | undefined)[],
  { result, decidedOn }: RanStep,
  earlier: RecordedStep[],
): string | undefined {
  const { operation, files = [] } = step;
  if ((step.target !== undefined && !row) || (step.to !== undefined && !to)) {
    return 'its number came from a table that is no longer kept. Take numbers from the latest table';
  }
  const [unheld] = Object.entries(step).find(([key, part]) => part && !STORED_PARTS.includes(key)) ?? [];
  if (unheld) return `a flow cannot hold ${unheld}. Do the step without it`;
  if (result.mismatch) return 'the field did not keep its text. Type it as the field shows it';
  if (result.rewrote) return 'the page then changed what had been typed. Open it again, and type what it keeps';
  if (files.length > 1) return 'a flow uploads one file a step. Upload them one by one';
  if (step.option !== undefined && saved.text === undefined) return 'its option was not listed. Select it by its label';
  if (operation === 'BACK' && earlier.length === 0) return 'it goes back past the start. Open that page instead';

  const named = row && { operation: soughtAs(saved), ...nameOf(row), to: to && nameOf(to) };
  const twins = named && decidedOn && resolveStep(named, decidedOn);
  if (twins?.kind !== 'ambiguous') return undefined;
  return `${twins.reason} Narrow the page to one of them first, or use a control whose words are its own`;
}
