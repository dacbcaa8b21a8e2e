// The table's text. It is shared because the extension must know each line's length to decide what is shown.
import type { Dialog, Row, Table } from './table.ts';
import { quote, shorten } from './text.ts';

/** Each option repeats the label of its select. */
const OPTION_LABEL_LENGTH = 30;

export function rowLine(row: Row): string {
  const parts = [`[${row.number}]`, row.role];
  if (row.label) parts.push(row.label);
  if (row.ambiguous && row.context) parts.push(`{${row.context}}`);
  if (row.value) parts.push(`· ${JSON.stringify(row.value)}`);
  const states = row.range ? [...row.states, row.range] : row.states;
  if (states.length > 0) parts.push(`(${states.join(', ')})`);
  if (row.operations.length > 0) parts.push(`— ${row.operations.join(', ')}`);
  return parts.join(' ');
}

export function optionLine(row: Row, option: { place: number; label: string }): string {
  return `      ${row.number}:${option.place} → ${row.label ? `${shorten(row.label, OPTION_LABEL_LENGTH)} → ` : ''}${option.label}`;
}

/** A row with the options beneath it. */
export function rowLines(row: Row): string[] {
  const lines = [rowLine(row), ...(row.options ?? []).map((option) => optionLine(row, option))];
  if (row.moreOptions) lines.push(`      … ${row.moreOptions} more options; SELECT by label in text`);
  return lines;
}

export function dialogLine(dialog: Dialog): string {
  return `Dialog: ${dialog.type} ${quote(dialog.message, 500)}`;
}

export function headerLines(table: Table): string[] {
  return [
    `Page ${table.url}${table.title ? ` — ${table.title}` : ''}`,
    `Observation ${table.observation}. Use these numbers with this observation.`,
  ];
}

export function footerLines(table: Table): string[] {
  const lines = [...table.notes];
  if (table.dialog) lines.push(dialogLine(table.dialog));
  if (table.disabled.length > 0) lines.push(`Disabled: ${table.disabled.join(', ')}`);
  if (table.notListed.length > 0) lines.push(`Not listed: ${table.notListed.join(', ')}. Scroll, or use find.`);
  if (table.withoutTarget.length > 0) lines.push(`Without a target: ${table.withoutTarget.join(', ')}`);
  return lines;
}

export function textLine(line: string): string {
  return `| ${line}`;
}

export function linesOf(text: string): string[] {
  return text ? text.split('\n') : [];
}

/** Text and rows in page order. `shows` picks lines of the text by their index. */
export function bodyLines({ text, rows }: Table, shows = (_index: number): boolean => true): string[] {
  const lines = linesOf(text);
  const body: string[] = [];
  let written = 0;
  const writeText = (upTo: number): void => {
    for (; written < Math.min(upTo, lines.length); written++) {
      if (shows(written)) body.push(textLine(lines[written] ?? ''));
    }
  };
  for (const row of rows.toSorted((a, b) => (a.place?.rank ?? 0) - (b.place?.rank ?? 0))) {
    writeText(row.place?.lines ?? Infinity);
    body.push(...rowLines(row));
  }
  writeText(Infinity);
  return body;
}

export function tableText(table: Table): string {
  return [...headerLines(table), ...bodyLines(table), ...footerLines(table)].join('\n');
}
