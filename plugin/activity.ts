import { stepLine } from '../host/tools/render.ts';
import type { ToolResult } from '../host/tools/tool.ts';
import type { Outcome } from '../shared/outcome.ts';
import { type Operation, succeeded } from '../shared/steps.ts';
import type { Table } from '../shared/table.ts';
import { oneLine, shorten } from '../shared/text.ts';

/** As many as the panel shows without scrolling. */
const KEPT_ACTIONS = 12;

/** An action is a reminder, not the record: that is in the subagent's own log. */
const MAX_ACTION_LENGTH = 240;

/** The native toolset's usual cap. The panel fetches this twice a second. */
const MAX_SNAPSHOT_LENGTH = 20_000;

const OPENING_TOOLS = ['browser_open', 'browser_navigate_page'];

export interface Action {
  at: number;
  ok: boolean;
  /** What was done, for the panel to say in its own language. `text` is then only the target. */
  operation?: Operation | 'OPEN';
  text: string;
}

/** What a conversation's browser last showed and did, for the panel, progress and status. */
export class Activity {
  /** A call has reached the browser since it was last closed. In attach mode that alone keeps others out. */
  held = false;
  /** A call has reached a page, and the browser has not been closed since. */
  open = false;
  table: Table | undefined;
  /** Where the agent last saw the page to be. */
  page: { url: string; title: string } | undefined;
  /** The page as the agent last read it. */
  seen: string | undefined;
  /** Oldest first. */
  actions: Action[] = [];
  #lastAction: string | undefined;

  /** Notes an outcome's table and steps. Typed text is never part of them. */
  see({ table, steps }: Outcome): void {
    if (table === this.table) return;
    this.held = this.open = true;
    this.table = table;
    this.page = { url: table.url, title: table.title };
    for (const step of steps) {
      if (step.kind === 'executed' && succeeded(step)) this.note(step.label ?? '', true, step.operation);
      else this.note(stepLine(step), false);
      if (step.kind === 'executed') this.#lastAction = step.operation + (step.label ? ` on ${step.label}` : '');
    }
  }

  /** A result with no steps is quoted only if it failed, and then by its first line, which gives the cause. */
  noteCall(tool: string, { ok, text, outcome }: ToolResult): void {
    this.held = true;
    this.open ||= ok;
    if (tool === 'browser_close' && ok) this.closed();
    if (tool === 'browser_take_snapshot' && ok) this.seen = shorten(text, MAX_SNAPSHOT_LENGTH);
    if (outcome?.steps.length) return;
    if (outcome && OPENING_TOOLS.includes(tool)) this.note(outcome.table.url, ok, 'OPEN');
    else this.note(ok ? tool : text.split('\n')[0]!, ok);
  }

  note(text: string, ok: boolean, operation?: Action['operation']): void {
    const action = { at: Date.now(), ok, operation, text: oneLine(text, MAX_ACTION_LENGTH) };
    this.actions = [...this.actions, action].slice(-KEPT_ACTIONS);
  }

  closed(): void {
    this.held = false;
    this.forgetPage();
  }

  forgetPage(): void {
    this.open = false;
    this.table = this.page = this.seen = undefined;
    this.#lastAction = undefined;
  }

  pageLine(): string | undefined {
    if (!this.table) return undefined;
    const { title, url, observation } = this.table;
    const action = this.#lastAction ? `, last action: ${this.#lastAction}` : '';
    return `Page: ${title ? `${title} — ` : ''}${url} (observation ${observation}${action}).`;
  }
}
