// From an intent to steps: by its own words if they name one row, and otherwise by a model.
import { isKind } from '../../shared/errors.ts';
import type { Call, Outcome } from '../../shared/methods.ts';
import type { Operation, Step } from '../../shared/steps.ts';
import type { Row, Table } from '../../shared/table.ts';
import { quote } from '../../shared/text.ts';
import { type Decider, lacksText, type Question, rowOf, targetOf } from './decider.ts';
import { parseIntent } from './intent.ts';
import type { Meter } from './meter.ts';
import { deciderFor, type ModelSources, writerFor } from './models.ts';
import { type NamedStep, type Resolution, resolveOnPage, resolveStep } from './named-step.ts';
import { type Secrets, shownText } from './secrets.ts';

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

export type Plan =
  | { kind: 'steps'; steps: Step[]; observation: number; remarks: string[] }
  | { kind: 'unneeded' | 'stale' | 'refused'; reason: string };

export function operationOf(item: Step | IntentItem): Operation | undefined {
  return 'intent' in item ? (item.given.operation ?? parseIntent(item.intent)?.operation) : item.operation;
}

/** The step, if the words alone settle it on this table. */
export function planOnSeenTable(item: IntentItem, table: Table): Step | undefined {
  const named = namedBy(item);
  const resolution = named && resolveStep(named, table);
  const step = resolution?.kind === 'step' ? withGiven(resolution.step, item) : undefined;
  return step && !lacksText(step) ? step : undefined;
}

export async function planIntent(item: IntentItem, current: Outcome, context: IntentContext): Promise<Plan> {
  const { operation, target } = item.given;
  const named = namedBy(item);
  let resolution: Resolution | undefined;
  if (named) ({ resolution, outcome: current } = await resolveOnPage(named, current, context.call));
  else if (operation && target !== undefined) resolution = { kind: 'step', step: { operation, target } };
  if (resolution?.kind === 'unneeded') return resolution;

  const question = questionFor(item, current.table, context);
  if (resolution?.kind === 'step') return withText(withGiven(resolution.step, item), question, context);

  let decider: Decider;
  try {
    decider = await deciderFor(context.models, context.meter);
  } catch (error) {
    if (!isKind(error, 'refused')) throw error;
    const fault = resolution?.reason ?? `${quote(question.goal)} does not name a control plainly.`;
    const advice = 'Give a number, or exact labels, as in: click "Delete" in "Alice".';
    return { kind: 'refused', reason: `${fault} ${advice} For more than that, ${error.message}` };
  }
  return askDecider(decider, item, question, context);
}

function namedBy({ intent, given }: IntentItem): NamedStep | undefined {
  return given.target === undefined ? parseIntent(intent, given.operation) : undefined;
}

function withGiven(step: Step, { given }: IntentItem): Step {
  const { option, text, to, files } = given;
  return { ...step, option: option ?? step.option, text: text ?? step.text, to: to ?? step.to, files };
}

function questionFor({ intent, given }: IntentItem, table: Table, { secrets }: IntentContext): Question {
  const goal = secrets.hide(intent);
  return { goal, scope: 'intent', table, trace: [], avoid: new Set(), secrets: secrets.describe(), given };
}

async function withText(step: Step, question: Question, { models, meter }: IntentContext): Promise<Plan> {
  const { table } = question;
  const row = rowOf(table, step.target);
  if (!row || !lacksText(step)) return { kind: 'steps', steps: [step], observation: table.observation, remarks: [] };
  const writer = await writerFor(models, meter);
  const written = { ...step, text: await writer.textFor(row, question) };
  return { kind: 'steps', steps: [written], observation: table.observation, remarks: generated(written, row) };
}

async function askDecider(decider: Decider, item: IntentItem, asked: Question, context: IntentContext): Promise<Plan> {
  let { table } = asked;
  let decision = await decider.decide(asked);
  if (decision.kind === 'find') {
    ({ table } = await context.call('observe', { find: decision.text }));
    decision = await decider.decide({
      ...asked,
      table,
      remark: `The table shows what matches ${quote(decision.text)}.`,
    });
  }

  switch (decision.kind) {
    case 'find':
      return { kind: 'stale', reason: 'the decider found no control for it.' };
    case 'unsure':
      return { kind: 'stale', reason: `${decision.reason} Choose the step yourself.` };
    case 'done':
    case 'blocked':
      return { kind: 'stale', reason: `the decider chose ${decision.kind.toUpperCase()}. ${decision.reason}`.trim() };
    case 'steps': {
      const sure = decision.confidence === undefined ? '' : ` (confidence ${decision.confidence.toFixed(2)})`;
      const steps = decision.steps.map((step) => withGiven(step, item));
      const remarks = steps.flatMap((step) => {
        const row = rowOf(table, step.target);
        const chose = `Jev chose ${step.operation}${row ? ` on [${targetOf(step)}] ${row.label}` : ''}${sure}.`;
        return [chose, ...(row && item.given.text === undefined ? generated(step, row) : [])];
      });
      return { kind: 'steps', steps, observation: table.observation, remarks };
    }
  }
}

function generated(step: Step, row: Row): string[] {
  const text = step.operation === 'TYPE_TEXT' ? shownText(step.text, row) : undefined;
  return text === undefined ? [] : [`Generated text: ${row.label} = ${JSON.stringify(text)}`];
}
