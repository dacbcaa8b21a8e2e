// What the conversation reads about its subagent.
import { quote } from '../../shared/text.ts';
import type { Handover, Subagent } from './subagent.ts';
import type { TaskEnding, WaitEnding } from './task-state.ts';

const HANDOVERS: Record<Handover, string> = {
  started: 'has started the task',
  queued: 'is still working, and has been given this task too',
  resumed: 'has taken the task, and remembers its earlier ones',
  replaced: 'replaces the earlier one and has started the task; the browser is as it was',
  lost: 'has started the task. The earlier one could not be resumed, so it knows nothing of earlier tasks',
};

const ENDINGS: Record<string, string> = {
  completed: 'ran to its end',
  aborted: 'was stopped before it finished',
  error: 'failed before it finished',
  'max-tokens': 'ran out of tokens before it finished',
  refusal: 'was declined',
};

export const WAIT_ENDINGS: Record<WaitEnding, string> = {
  finished: 'The wait is over.',
  'child message': 'The wait ended because the subagent sent a message.',
  'user message': 'The wait ended because the user sent a message. If it does not follow, end your turn to read it.',
  timeout: 'The wait timed out; the task goes on.',
  unloaded: 'The wait ended because the browser plugin was unloaded.',
  cancelled: 'The wait was cancelled; the task goes on.',
};

export function receipt(childId: string | undefined, how: Handover): string {
  return [
    `Browser subagent "${childId}" ${HANDOVERS[how]}.`,
    'Its report will arrive as a message and wake you. Do other work or end your turn; do not poll.',
  ].join('\n');
}

export function endingLines({ stopReason, error, closing }: TaskEnding): string[] {
  const ending = ENDINGS[stopReason] ?? 'ended before it finished';
  return [
    `The last task ${ending} (${stopReason})${error ? `: ${error}` : '.'}`,
    closing ? `Closing message:\n${closing}` : 'It left no closing message.',
  ];
}

export function statusText({ childId, task }: Subagent, page: string | undefined): string {
  if (!childId && !task.working && !task.ending) return 'No browser subagent has been started in this conversation.';
  const subject = childId ? `Browser subagent "${childId}"` : 'The browser subagent';
  const lines = task.working
    ? [`${subject} is working (${task.elapsed()}).`, task.instruction && `Task: ${quote(task.instruction, 300)}`, page]
    : [
        `${subject} is idle.`,
        page,
        ...(task.ending ? endingLines(task.ending) : ['No task has run since DSH started.']),
      ];
  return lines.filter(Boolean).join('\n');
}
