// One Jev request: the operation, and for each operation the target that it would take.
import type { Operation, Step } from '../../../shared/steps.ts';
import type { Row } from '../../../shared/table.ts';
import { objectionTo, type Question, RULES, targetOf } from './decider.ts';

/** The protocol's limits. */
const MAX_CHOICES = 255;
const MAX_REQUEST_TOKENS = 64_000;
const MAX_STATE_AND_QUESTION_TOKENS = 32_000;

/** Jev takes about 3.8 characters of English a token, and a CJK character is three bytes, so this errs high. */
const BYTES_PER_TOKEN = 3;

const RECENT_ACTIONS = 10;

const MEANINGS: Partial<Record<Operation, string>> = {
  CLICK: 'Click a button, link, box or suggestion',
  TYPE_TEXT: 'Replace the text in a field',
  SELECT: 'Choose an option of a dropdown',
  PRESS_KEY: 'Press Enter in a filled field, to submit it',
  WAIT: 'Wait for the page to finish loading',
};

interface Choice {
  type: 'choice';
  instructions: object;
  criteria: Record<string, unknown>;
}

export interface JevRequest {
  state: object;
  questions: Record<string, Choice>;
  /** For each operation on offer, its steps by the name of their choice. */
  offer: Map<string, Map<string, Step>>;
}

export function targetQuestionId(operation: string): string {
  return `${operation.toLowerCase()}_target`;
}

/** `share` is how much of the token limits to use. Rows are dropped from the end, so the viewport stays. */
export function jevRequest(question: Question, share = 1): JevRequest {
  for (let rows = question.table.rows; ; rows = rows.slice(0, Math.floor(rows.length * 0.75))) {
    const request = build(question, rows);
    const state = tokensIn(request.state);
    const longest = Math.max(...Object.values(request.questions).map(tokensIn));
    const fits =
      state + longest <= MAX_STATE_AND_QUESTION_TOKENS * share &&
      state + tokensIn(request.questions) <= MAX_REQUEST_TOKENS * share;
    if (fits || rows.length === 0) return request;
  }
}

function tokensIn(value: object): number {
  return Buffer.byteLength(JSON.stringify(value)) / BYTES_PER_TOKEN;
}

function build(question: Question, rows: Row[]): JevRequest {
  const { goal, table, trace, remark, given } = question;
  const candidates: { step: Step; about: unknown }[] = [
    ...table.withoutTarget.map((operation) => ({ step: { operation }, about: 'The page itself' })),
    ...rows.flatMap((row) => stepsOn(row, given?.operation).map((step) => ({ step, about: aboutTarget(row, step) }))),
  ];

  const offer: JevRequest['offer'] = new Map();
  const targets: Record<string, Choice> = {};
  for (const { step, about } of candidates.filter((candidate) => !objectionTo(candidate.step, question))) {
    const { operation } = step;
    const steps = offer.get(operation) ?? new Map<string, Step>();
    if (steps.size === MAX_CHOICES) continue;
    const name = targetOf(step) || 'page';
    offer.set(operation, steps.set(name, step));
    if (step.target === undefined) continue;
    const instructions = { goal, operation, rules: [`Assume that the next operation is ${operation}.`, ...RULES] };
    const criteria = steps.has('page') ? { page: 'The page itself' } : {};
    (targets[targetQuestionId(operation)] ??= { type: 'choice', instructions, criteria }).criteria[name] = about;
  }

  const operations = [...offer.keys()].map((name) => [name, MEANINGS[name as Operation] ?? null]);
  const criteria = {
    ...Object.fromEntries(operations),
    DONE: 'The page shows that the whole goal is reached',
    BLOCKED: 'Nothing on offer can bring the goal closer',
  };
  const state = {
    page: { url: table.url, title: table.title, text: table.text, dialog: table.dialog },
    notes: [...table.notes, ...table.notListed.map((cut) => `Not listed: ${cut}`), ...(remark ? [remark] : [])],
    elements: rows.map(aboutRow),
    recent_actions: trace.slice(-RECENT_ACTIONS).map(({ operation, target, label, text, fault, pageChanged }) => ({
      operation,
      target,
      action: label,
      text,
      fault,
      page_changed: pageChanged,
    })),
  };
  const operation: Choice = { type: 'choice', instructions: { goal, rules: RULES }, criteria };
  return { state, questions: { operation, ...targets }, offer };
}

function stepsOn(row: Row, givenOperation: Operation | undefined): Step[] {
  const target = row.number;
  const filled = row.operations.includes('TYPE_TEXT') && (row.value || row.states.includes('filled'));
  const operations = givenOperation ? [givenOperation] : [...row.operations, ...(filled ? ['PRESS_KEY' as const] : [])];
  return operations.flatMap((operation): Step[] => {
    if (operation === 'PRESS_KEY' && !givenOperation) return [{ operation, target, text: 'Enter' }];
    if (operation !== 'SELECT') return [{ operation, target }];
    const listed = (row.options ?? []).map(({ place }) => ({ operation, target, option: place }));
    return row.moreOptions ? [...listed, { operation, target }] : listed;
  });
}

function aboutRow({ number, role, label, value, states, context, operations, options }: Row): object {
  return {
    index: number,
    role,
    label,
    value,
    states: states.length > 0 ? states : undefined,
    nearby: context || undefined,
    operations,
    options: options?.map((option) => option.label),
  };
}

function aboutTarget(row: Row, step: Step): object {
  const option = row.options?.find(({ place }) => place === step.option)?.label ?? 'an option that is not listed';
  const state = (name: 'checked' | 'selected'): boolean | undefined =>
    row.states.some((other) => other.endsWith(name)) ? row.states.includes(name) : undefined;
  return {
    element: `[${targetOf(step)}] ${row.label}${step.operation === 'SELECT' ? ` → ${option}` : ''}`,
    role: row.role,
    current_value: row.value,
    checked: state('checked'),
    selected: state('selected'),
    nearby: row.context || undefined,
  };
}
