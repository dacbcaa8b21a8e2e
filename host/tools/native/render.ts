// From an outcome to the text that a native tool returns.
import type { Outcome, PageEvent } from '../../../shared/outcome.ts';
import { type StepOutcome, succeeded } from '../../../shared/steps.ts';
import { dialogLine } from '../../../shared/table-text.ts';
import { eventLine, stepLine } from '../render.ts';
import type { ToolResult } from '../tool.ts';
import { inNativeWords } from './wording.ts';

/** `action` stands where the indexed tools name the operation. */
function nativeStepLine(step: StepOutcome, action: string): string {
  if (step.kind === 'executed') return stepLine(step).replace(step.operation, () => action);
  const advice = step.kind === 'stale' ? ' Take a new snapshot, and decide again.' : '';
  return inNativeWords(stepLine(step)) + advice;
}

function nativeEventLine(event: PageEvent): string {
  if (event.kind === 'newTab') return `New page: ${event.url} (${event.followed ? 'now selected' : 'not selected'})`;
  return event.kind === 'note' ? inNativeWords(eventLine(event)) : eventLine(event);
}

/** What has happened besides the steps, and where the tab is. */
export function statusLines({ events, table }: Outcome): string[] {
  return [
    ...events.map(nativeEventLine),
    ...(table.dialog ? [`${dialogLine(table.dialog)}. Answer it with browser_handle_dialog.`] : []),
    ...table.notes.map(inNativeWords),
    `Page ${table.url}${table.title ? ` — ${table.title}` : ''}`,
  ];
}

/** `first` are lines to put after those of the steps. */
export function nativeResult(outcome: Outcome, action: string, first: string[] = []): ToolResult {
  const lines = [...outcome.steps.map((step) => nativeStepLine(step, action)), ...first, ...statusLines(outcome)];
  return { ok: outcome.steps.every(succeeded) && !outcome.failed, text: lines.join('\n'), outcome };
}

/** The newest `pageSize` of a list, under a line that says how many there are. */
export function listResult(what: string, lines: string[], pageSize: number | undefined): ToolResult {
  const shown = pageSize ? lines.slice(-pageSize) : lines;
  const count = shown.length < lines.length ? `the newest ${shown.length} of ${lines.length}` : lines.length || 'none';
  return { ok: true, text: [`${what}: ${count}.`, ...shown].join('\n') };
}
