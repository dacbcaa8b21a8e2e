// From a structured outcome to the text that a model reads.
import { MAX_ALERT_LENGTH } from '../../shared/alerts.ts';
import type { Outcome, PageEvent } from '../../shared/outcome.ts';
import { type StepOutcome, succeeded } from '../../shared/steps.ts';
import { bodyLines, dialogLine, footerLines, headerLines, tableText } from '../../shared/table-text.ts';
import { anyChange, type Changes, type Table } from '../../shared/table.ts';
import { quote } from '../../shared/text.ts';
import type { ToolResult } from './tool.ts';

export type View = 'table' | 'changes';

export function stepLine(step: StepOutcome): string {
  switch (step.kind) {
    case 'stale':
      return `Nothing was executed: ${step.reason}`;
    case 'refused':
      return `Refused: ${step.reason}`;
    case 'unknown':
      return `Outcome unknown: ${step.reason}`;
    case 'executed': {
      const target = step.label ? ` on ${step.label}` : '';
      const script = step.byScript
        ? " The input came from script, as a prompt or another extension's frame blocks trusted input."
        : '';
      return `Executed ${step.operation}${target}${mismatchClause(step.mismatch)}.${script}`;
    }
  }
}

function mismatchClause(mismatch: { holds: string } | 'secret' | undefined): string {
  if (mismatch === undefined) return '';
  return `, but the field holds ${mismatch === 'secret' ? 'something else' : quote(mismatch.holds)}`;
}

export function eventLine(event: PageEvent): string {
  switch (event.kind) {
    case 'newTab':
      return `New tab: ${event.tab} ${event.url} (${event.followed ? 'now the current tab' : 'not selected'})`;
    case 'download':
      return `Download: ${event.path}`;
    case 'downloadUnfinished':
      return `Download not saved: ${quote(event.name)}: ${event.reason}.`;
    case 'stillLoading':
      return 'Still loading.';
    case 'alert':
      return `Alert: ${event.field ? `${quote(event.field, 80)}: ` : ''}${quote(event.text, MAX_ALERT_LENGTH)}`;
    case 'note':
      return `Note: ${event.text}`;
  }
}

function changedLine(changes: Changes): string {
  if (changes.newPage) return 'Changed: a new page.';
  if (!anyChange(changes)) return 'Changed: nothing that the table shows.';
  const counted = (count: number, noun: string, what: string): string | false =>
    count > 0 && `${count} ${noun}${count === 1 ? '' : 's'} ${what}`;
  const rows = (numbers: number[], what: string): string | false => counted(numbers.length, 'row', what);
  const text = changes.newText ? `new text ${quote(changes.newText, 80)}` : changes.goneText && 'text removed';
  const parts = [
    changes.newAddress && 'the address',
    changes.scrolled && 'scrolled',
    rows(changes.added, 'added'),
    rows(changes.altered, 'updated'),
    rows(changes.removed, 'gone'),
    !changes.scrolled && text,
    counted(changes.sent ?? 0, 'request', 'sent'),
  ];
  return `Changed: ${parts.filter(Boolean).join(', ')}.`;
}

function changesText(table: Table, changes: Changes): string {
  const differing = new Set([...changes.added, ...changes.altered]);
  const rows = table.rows.filter((row) => differing.has(row.number));
  return [
    ...headerLines(table),
    'Only what differs is shown; earlier numbers still work.',
    ...bodyLines({ ...table, rows }, (line) => changes.newLines.includes(line)),
    ...(changes.goneText ? [`Text gone: ${changes.goneText}`] : []),
    ...(changes.removed.length > 0 ? [`No longer listed: ${changes.removed.join(', ')}`] : []),
    ...footerLines(table),
  ].join('\n');
}

export function stoppedLine(tried: number, asked: number): string {
  return `Stopped after step ${tried} of ${asked}; the rest were not tried.`;
}

/** The lines above the table. `asked` is how many steps the call held. */
function reportLines({ steps, events, changes, table }: Outcome, asked = steps.length): string[] {
  const lines = steps.map(stepLine);
  if (steps.length < asked) lines.push(stoppedLine(steps.length, asked));
  if (changes) lines.push(changedLine(changes));
  if (changes && table.dialog) lines.push(dialogLine(table.dialog));
  return [...lines, ...events.map(eventLine)];
}

export function outcomeResult(outcome: Outcome, asked = outcome.steps.length, view: View = 'table'): ToolResult {
  const { steps, changes, table } = outcome;
  const report = reportLines(outcome, asked);
  const body = view === 'changes' && changes && !changes.newPage ? changesText(table, changes) : tableText(table);
  return {
    ok: steps.length === asked && steps.every(succeeded) && (asked > 0 || !outcome.failed),
    text: report.length > 0 ? `${report.join('\n')}\n\n${body}` : body,
    outcome,
  };
}
