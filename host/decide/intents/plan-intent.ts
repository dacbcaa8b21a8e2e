// From an intent to steps: by its own words if they name one row, and otherwise by a model.
import { isKind } from '../../../shared/errors.ts';
import type { Call } from '../../../shared/methods.ts';
import type { PlannedStep, Step } from '../../../shared/steps.ts';
import type { Row, Table } from '../../../shared/table.ts';
import { quote } from '../../../shared/text.ts';
import { type Decider, type Decision, lacksText, type Question, rowOf, targetOf } from '../goals/decider.ts';
import type { Meter } from '../models/meter.ts';
import { deciderFor, type ModelSources, writerFor } from '../models/models.ts';
import { type Secrets, shownText } from '../secrets.ts';
import { parseIntent } from './intent.ts';
import {
  describeName,
  isCertain,
  isSet,
  type NamedStep,
  type Resolution,
  resolveOnPage,
  resolveStep,
  unneeded,
} from './named-step.ts';

/** An intent, with whatever parts of the step the caller gave beside it. */
export interface IntentItem {
  intent: string;
  given: Partial<Step>;
}

export interface IntentContext {
  call: Call;
  models: ModelSources;
  meter: Meter;
  secrets: Secrets;
}

export interface StepsPlan {
  kind: 'steps';
  steps: Step[];
  /** The observation that they were decided on. */
  observation: number;
  /** What models chose and wrote. */
  remarks: string[];
}

export type Plan = StepsPlan | { kind: 'unneeded' | 'stale' | 'refused'; reason: string };

/** `seen` is the caller's table, for as long as nothing has run since. */
interface Tables {
  current: Table;
  seen?: Table;
}

/** What is known of an item before its turn. An intent that names a row of the caller's table has that as its target. */
export function planned(item: Step | IntentItem, seen: Table | undefined): PlannedStep {
  const { operation, target, to, live } = 'intent' in item ? item.given : item;
  const named = 'intent' in item ? namedBy(item) : undefined;
  const resolution = named && seen && resolveStep(named, seen);
  const row = resolution && 'row' in resolution ? resolution.row : undefined;
  return { operation: operation ?? named?.operation, target: target ?? row?.number, to, live };
}

/** The plan, if the words alone settle it on this table. It needs no fresh look at the page. */
export function planOnSeenTable(item: IntentItem, table: Table): StepsPlan | undefined {
  const named = namedBy(item);
  const resolution = named && resolveStep(named, table);
  if (!named || resolution?.kind !== 'step' || !isCertain(resolution, named, table)) return undefined;
  const step = withGiven(resolution.step, item.given);
  if (lacksText(step)) return undefined;
  return { kind: 'steps', steps: [step], observation: table.observation, remarks: [] };
}

export async function planIntent(item: IntentItem, tables: Tables, context: IntentContext): Promise<Plan> {
  const { operation, target } = item.given;
  const named = namedBy(item);
  const basis = tables.seen ?? tables.current;
  if (operation && target !== undefined) return withText({ operation, target }, item, basis, context);

  const { resolution, table } = named ? await resolveName(named, tables, context.call) : { table: basis };
  if (resolution?.kind === 'unneeded' || resolution?.kind === 'stale') return resolution;
  if (resolution?.kind === 'absent') return { kind: 'refused', reason: resolution.reason };
  if (resolution?.kind === 'step') return withText(resolution.step, item, table, context);

  let decider: Decider;
  try {
    decider = await deciderFor(context.models, context.meter);
  } catch (error) {
    if (!isKind(error, 'refused')) throw error;
    const fault = resolution?.reason ?? `${quote(context.secrets.hide(item.intent))} does not name a control plainly.`;
    const advice = 'Give a number, or exact labels, as in: click "Delete" in "Alice".';
    return { kind: 'refused', reason: `${fault} ${advice} For more than that, ${error.message}` };
  }
  const question = questionFor(withTextSetAside(item, named), basis, context);
  return askDecider(decider, question, named?.checked, context).catch((error: unknown) => {
    if (!isKind(error, 'refused') || !resolution) throw error;
    return { kind: 'refused', reason: `${resolution.reason} Asked to choose, ${error.message}` };
  });
}

/** Text in quotes is the caller's own, and may be a password. The decider only finds its field. */
function withTextSetAside(item: IntentItem, named: NamedStep | undefined): IntentItem {
  if (named?.operation !== 'TYPE_TEXT' || named.text === undefined) return item;
  const given = { ...item.given, operation: named.operation, text: item.given.text ?? named.text };
  return { intent: `Type the supplied text into ${describeName(named)}`, given };
}

/** What the caller saw decides the meaning, so that a row that has changed is refused as it would be by number. */
async function resolveName(
  named: NamedStep,
  { current, seen }: Tables,
  call: Call,
): Promise<{ resolution?: Resolution | { kind: 'stale'; reason: string }; table: Table }> {
  // A label that was cut may only look like the one named; the search reads it whole.
  const before = seen && resolveStep(named, { ...seen, rows: seen.rows.filter((row) => !onlyLooksLike(row, named)) });
  const now = await resolveOnPage(named, current, call);
  if (!seen || !before || now.resolution.kind === 'ambiguous') return now;
  if (before.kind === 'ambiguous') return { resolution: before, table: seen };
  if (!('row' in before) || !before.row) return now;

  const { row } = before;
  const sameRow = 'row' in now.resolution && now.resolution.row?.number === row.number;
  if (sameRow) return before.kind === 'step' ? { resolution: before, table: seen } : now;
  const reason = `[${row.number}] ${row.label} is no longer the row that the intent names. Decide again on this table.`;
  return { resolution: { kind: 'stale', reason }, table: current };
}

function onlyLooksLike({ label }: Row, named: NamedStep): boolean {
  return label.endsWith('…') && label !== named.label;
}

/** The item, with what its words say besides the operation, the target and the text. */
export function withSpokenParts({ intent, given }: IntentItem): IntentItem {
  const { keys, gone, seconds } = parseIntent(intent, given.operation) ?? {};
  return {
    intent,
    given: { ...given, keys: given.keys ?? keys, gone: given.gone ?? gone, seconds: given.seconds ?? seconds },
  };
}

function namedBy({ intent, given }: IntentItem): NamedStep | undefined {
  return given.target === undefined ? parseIntent(intent, given.operation) : undefined;
}

function withGiven(step: Step, { operation: _operation, target: _target, ...given }: Partial<Step> = {}): Step {
  return { ...step, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}

function questionFor({ intent, given }: IntentItem, table: Table, { secrets }: IntentContext): Question {
  const goal = secrets.hide(intent);
  return { goal, scope: 'intent', table, trace: [], avoid: new Set(), secrets: secrets.describe(), given };
}

async function withText(bare: Step, item: IntentItem, table: Table, context: IntentContext): Promise<StepsPlan> {
  const step = withGiven(bare, item.given);
  const plan: StepsPlan = { kind: 'steps', steps: [step], observation: table.observation, remarks: [] };
  const row = rowOf(table, step.target);
  if (!row || !lacksText(step)) return plan;
  const writer = await writerFor(context.models, context.meter);
  const written = { ...step, text: await writer.textFor(row, questionFor(item, table, context)) };
  return { ...plan, steps: [written], remarks: generated(written, row) };
}

async function askDecider(
  decider: Decider,
  question: Question,
  checked: boolean | undefined,
  { call }: IntentContext,
): Promise<Plan> {
  const decision = await decider.decide(question);
  if (decision.kind !== 'find') return planFrom(decision, question, checked);
  const { table } = await call('observe', { find: decision.text });
  const narrowed = { ...question, table, remark: `The table shows what matches ${quote(decision.text)}.` };
  return planFrom(await decider.decide(narrowed), narrowed, checked);
}

function planFrom(decision: Decision, { table, given }: Question, checked: boolean | undefined): Plan {
  switch (decision.kind) {
    case 'unsure':
      return { kind: 'stale', reason: `${decision.reason} Choose the step yourself.` };
    case 'done':
    case 'blocked':
      return { kind: 'stale', reason: `the decider chose ${decision.kind.toUpperCase()}. ${decision.reason}`.trim() };
    case 'steps': {
      const steps = decision.steps.map((step) => withGiven(step, given));
      const box = checked !== undefined && steps.length === 1 ? rowOf(table, steps[0]?.target) : undefined;
      if (box && checked !== undefined && isSet(box, checked)) return unneeded(box, checked);

      const sure = decision.confidence === undefined ? '' : ` (confidence ${decision.confidence.toFixed(2)})`;
      const remarks = steps.flatMap((step) => {
        const row = rowOf(table, step.target);
        const chose = `Jev chose ${step.operation}${row ? ` on [${targetOf(step)}] ${row.label}` : ''}${sure}.`;
        return [chose, ...(row && given?.text === undefined ? generated(step, row) : [])];
      });
      return {
        kind: 'steps',
        steps: box ? steps.map((step) => ({ ...step, checked })) : steps,
        observation: table.observation,
        remarks,
      };
    }
    default:
      return { kind: 'stale', reason: 'the decider found no control for it.' };
  }
}

function generated(step: Step, row: Row): string[] {
  const text = step.operation === 'TYPE_TEXT' ? shownText(step, row) : undefined;
  return text === undefined ? [] : [`Generated text: ${row.label} = ${JSON.stringify(text)}`];
}
