// One Jev request: the operation, and for each operation the target that it would take.
import type { Operation, Step } from '../../../shared/steps.ts';
import { tableText } from '../../../shared/table-text.ts';
import type { Row } from '../../../shared/table.ts';
import { shorten } from '../../../shared/text.ts';
import { objectionTo, type Question, RULES, targetOf, todayLine } from './decider.ts';

/** The protocol's limits. */
const MAX_CHOICES = 255;
const MAX_REQUEST_TOKENS = 64_000;
const MAX_STATE_AND_QUESTION_TOKENS = 32_000;

/** Jev takes about 3.8 characters of English a token, and a CJK character is three bytes, so this errs high. */
const BYTES_PER_TOKEN = 3;

const RECENT_ACTIONS = 10;

/** Of the pages that Jev left and the texts that it read. It decides worse with more. */
const SIGHTS_LENGTH = 12_000;

const ASKS: Omit<Choice, 'instructions'> = {
  type: 'choice',
  criteria: { no: 'It only asks for something to be done', yes: 'It asks to be told something' },
};

const MEANINGS: Partial<Record<Operation, string>> = {
  CLICK: 'Click a button, link, box or suggestion',
  TYPE_TEXT: 'Replace the text in a field',
  INSERT_TEXT: 'Type into a terminal',
  SELECT: 'Choose an option of a dropdown',
  PRESS_KEY: 'Press Enter in a filled field or a terminal, to submit it',
  BACK: 'Return to the page before',
  WAIT: 'Wait for the page to finish loading',
  HAND_OVER: 'Ask the user to sign in or pass a check, where nothing else can',
};

/** Jev writes no words of its own. */
const HAND_OVER_TEXT = 'Sign in, or pass the check that this page asks for.';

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
  /** Some of the table's targets did not fit. */
  cut: boolean;
}

export function targetQuestionId(operation: string): string {
  return `${operation.toLowerCase()}_target`;
}

/** `writes`: a chat model stands by. `share` is how much of the token limits to use. The viewport's rows go last. */
export function jevRequest(question: Question, writes: boolean, share = 1): JevRequest {
  const offScreen = (row: Row): number => Number(row.states.includes('off-screen'));
  for (
    let rows = question.table.rows.toSorted((a, b) => offScreen(a) - offScreen(b));
    ;
    rows = rows.slice(0, Math.floor(rows.length * 0.75))
  ) {
    const request = build(question, rows, writes, share);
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

function build(question: Question, rows: Row[], writes: boolean, share: number): JevRequest {
  const { goal, table, trace, remark, given, sights = [], journal = [] } = question;
  let cut = rows.length < table.rows.length;
  const candidates: { step: Step; about: unknown }[] = [
    ...stepsOnPage(question).map((step) => ({ step, about: 'The page itself' })),
    ...rows.flatMap((row) => stepsOn(row, given?.operation).map((step) => ({ step, about: aboutTarget(row, step) }))),
  ];

  const offer: JevRequest['offer'] = new Map();
  const targets: Record<string, Choice> = {};
  for (const { step, about } of candidates.filter((candidate) => !objectionTo(candidate.step, question))) {
    const { operation } = step;
    const steps = offer.get(operation) ?? new Map<string, Step>();
    cut ||= steps.size === MAX_CHOICES;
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
    ...looksFor(question, writes && (cut || Boolean(table.unlisted?.length))),
    DONE: 'The page shows that the whole goal is reached',
    BLOCKED: 'Nothing on offer can bring the goal closer',
  };
  const state = {
    page: {
      url: table.url,
      title: table.title,
      text: tableText({ ...table, rows: table.rows.filter((row) => rows.includes(row)) }),
      dialog: table.dialog,
    },
    today: todayLine(),
    notes: [...journal.slice(-RECENT_ACTIONS).map(({ text }) => text), ...(remark ? [remark] : [])],
    seen_earlier: sights.map((sight) => shorten(sight, (SIGHTS_LENGTH * share) / sights.length)),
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
  const mayAnswer = writes && question.scope === 'goal' && !question.form;
  const asks = { ...ASKS, instructions: { goal, question: 'Does the goal ask for information?' } };
  return { state, questions: { operation, ...targets, ...(mayAnswer && { asks }) }, offer, cut };
}

/** What a goal may do besides a step. */
function looksFor({ scope, table, inNewTab }: Question, mayFind: boolean): Record<string, string> {
  if (scope !== 'goal' || table.dialog) return {};
  return {
    READ: "Read more of the page's text than the screen shows",
    ...(mayFind && { FIND: 'Search the page for a control that is not listed' }),
    ...(inNewTab && { CLOSE_TAB: 'Close this tab, and return to the one before' }),
  };
}

function stepsOnPage({ table, scope, mayGoBack }: Question): Step[] {
  const steps = table.withoutTarget.map((operation): Step => ({ operation }));
  if (mayGoBack) steps.push({ operation: 'BACK' });
  if (scope === 'goal') steps.push({ operation: 'HAND_OVER', text: HAND_OVER_TEXT });
  return steps;
}

function stepsOn(row: Row, givenOperation: Operation | undefined): Step[] {
  const target = row.number;
  const filled = row.operations.includes('TYPE_TEXT') && (row.value || row.states.includes('filled'));
  const operations = givenOperation ? [givenOperation] : [...row.operations, ...(filled ? ['PRESS_KEY' as const] : [])];
  return operations.flatMap((operation): Step[] => {
    if (operation === 'CALL' && !givenOperation) return []; // Jev cannot write its arguments.
    if (operation === 'PRESS_KEY' && !givenOperation) return [{ operation, target, text: 'Enter' }];
    if (operation !== 'SELECT') return [{ operation, target }];
    const listed = (row.options ?? []).map(({ place }) => ({ operation, target, option: place }));
    return row.moreOptions || !row.options ? [...listed, { operation, target }] : listed;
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
