// Watches a session's requests: it remembers the latest tables, and the steps that ran since the last `open`.
import { isKind } from '../../../shared/errors.ts';
import type { Call, Params, Result } from '../../../shared/methods.ts';
import type { Outcome } from '../../../shared/outcome.ts';
import { deliversInput } from '../../../shared/steps.ts';
import { isWithheld, type Row, type Table, tableSchema } from '../../../shared/table.ts';
import { CUT_OFF } from '../run-log.ts';
import type { Secrets } from '../secrets.ts';
import { arrivalOf, arrives } from './arrival.ts';
import { type ExpectedTable, expectedOf } from './expected-table.ts';
import { storedAddress, withSlots } from './flow-secrets.ts';
import { isReading, MAX_FLOW_STEPS, nameOf, type Reading } from './flow.ts';
import { contextsAfter } from './form-contexts.ts';
import { recordedStep } from './recorded-step.ts';
import { emptyRecording, type RecordedStep, type Recording } from './recording.ts';

/** A step nearly always names the latest table, or one just before a search. */
const TABLES_KEPT = 8;

const SECRET_ADDRESS = "address holds a named secret that could not be put back, such as another site's";

const recorders = new WeakMap<object, Recorder>();

/** Each step of a list asks for the same table. */
const checkedTables = new WeakMap<object, Table | undefined>();

export function recorderOf(session: object): Recorder {
  const recorder = recorders.get(session) ?? new Recorder();
  recorders.set(session, recorder);
  return recorder;
}

export class Recorder {
  recording: Recording;
  /** What the latest request to read gave. `busy`: a long table is still being gathered. */
  lastReading: 'text' | 'nothing' | 'busy' = 'text';
  lastTable: ExpectedTable | undefined;

  constructor(recording = emptyRecording()) {
    this.recording = recording;
  }

  /** A table that another release wrote may not be one that this release can use. */
  tableAt(observation: number | undefined): Table | undefined {
    const kept = this.recording.tables.find((table) => table.observation === observation);
    if (kept && !checkedTables.has(kept)) checkedTables.set(kept, tableSchema.safeParse(kept).data);
    return kept && checkedTables.get(kept);
  }

  watch(call: Call, secrets: Secrets): Call {
    return async (method, params) => {
      const result = await call(method, params).catch((error: unknown) => {
        if ('steps' in params && isKind(error, ...CUT_OFF)) this.leaveGap('a step was cut off');
        throw error;
      });
      if (method === 'tabs' && 'action' in params && params.action !== 'list') this.leaveGap('the tab was changed');
      if (method === 'download') this.lastReading = 'text';
      if (method === 'read') this.#noteRead(result as Result<'read'>);
      if (!('table' in result) || isWithheld(result.table)) return result;

      const { table } = result;
      // A new browser counts from 1 again.
      const earlier = this.recording.tables.filter(({ observation }) => observation < table.observation);
      if (method === 'open') {
        const { url, viewport } = params as Params<'open'>;
        this.restart(url, secrets);
        // A size lasts as long as the browser.
        if (viewport || earlier.length === 0) this.recording.viewport = viewport;
      }
      if ('steps' in params) this.#record(params as Params<'act'>, result as Outcome, secrets);
      if (!isPartial(params)) this.#noteArrival(table);
      if (method !== 'download') this.#noteDownload(result as Outcome);
      this.recording.tables = [{ ...table, url: withSlots(table.url) }, ...earlier].slice(0, TABLES_KEPT);
      return result;
    };
  }

  restart(url: string, secrets: Secrets): void {
    const stored = storedAddress(url, secrets);
    const gap = stored === undefined ? `the first ${SECRET_ADDRESS}` : undefined;
    const { moves } = this.recording;
    const fresh = { url: stored, steps: [], formContexts: undefined, departure: undefined, gap, moves: moves + 1 };
    Object.assign(this.recording, fresh);
  }

  leaveGap(cause: string): void {
    this.recording.moves++;
    this.recording.gap ??= `${cause} after step ${this.recording.steps.length}`;
  }

  /** Notes a call of the tool that reads or downloads. */
  noteReading(operation: Reading, input: Record<string, unknown>, secrets: Secrets, gave = this.lastTable): void {
    if (this.lastReading !== 'text') return;
    const { within, url, ...rest } = input;
    const row = this.#rowsUpTo(Infinity).find(({ number }) => number === within);
    const address = typeof url === 'string' ? storedAddress(url, secrets) : undefined;
    const flaw =
      (within !== undefined && !row && 'its within came from a table that is no longer kept. Use the latest table') ||
      (url !== undefined && !address && `its ${SECRET_ADDRESS}. Click the link instead`) ||
      (address?.startsWith('blob:') && 'its address lasts only as long as the page. Click the link instead') ||
      undefined;
    // Words to find that held a secret are left out, as their placeholder would match nothing.
    const page = this.recording.tables[0]?.url;
    const kept = Object.entries(rest).filter(
      ([, part]) => typeof part !== 'string' || secrets.hide(part, page) === part,
    );
    const table = input.format === undefined ? undefined : gave;
    const step = {
      operation,
      ...(row && nameOf(row)),
      arguments: { url: address, ...Object.fromEntries(kept) },
      ...table,
      flaw,
    };
    if (JSON.stringify(step) !== JSON.stringify(this.recording.steps.at(-1))) this.#add(step);
  }

  #noteRead(result: Result<'read'>): void {
    if (result.kind === 'busy') this.lastReading = 'busy';
    else [this.lastReading, this.lastTable] = [result.end === 0 ? 'nothing' : 'text', expectedOf(result)];
  }

  #rowsUpTo(observation: number): Row[] {
    return this.recording.tables.filter((table) => table.observation <= observation).flatMap((table) => table.rows);
  }

  #record({ steps: list, observation }: Params<'act'>, outcome: Outcome, secrets: Secrets): void {
    const { recording } = this;
    const rows = this.#rowsUpTo(observation);
    for (const [index, step] of list.entries()) {
      const result = outcome.steps[index];
      if (result?.kind === 'unknown') this.leaveGap('a step had an unknown outcome');
      if (result?.kind !== 'executed') break;

      if (deliversInput(step.operation)) recording.moves++;
      // Reading on the way only served to choose the next step.
      recording.steps = recording.steps.filter(({ operation }) => operation !== 'READ');
      const last = recording.steps.findLast(({ operation }) => !isReading(operation));
      const url = (last && !arrives(last) && recording.departure?.url) || recording.tables[0]?.url;
      recording.departure = url ? { url, loaded: outcome.changes?.newPage ?? false } : undefined;

      const holder = recording.tables.find(
        (table) => table.observation <= observation && table.rows.some(({ number }) => number === step.target),
      );
      const ran = { list, index, result, rows, decidedOn: this.tableAt(holder?.observation), after: outcome.table };
      const saved = recordedStep(step, ran, recording, secrets);
      if (last?.flaw && last === recording.steps.at(-1) && typesAgain(last, saved)) recording.steps.pop();
      this.#add(saved);
      recording.formContexts = contextsAfter(saved, rows, recording.formContexts ?? {});
    }
  }

  #add(step: RecordedStep): void {
    if (this.recording.steps.length < MAX_FLOW_STEPS) this.recording.steps.push(step);
    else this.leaveGap('there was no room for more');
  }

  #noteDownload({ events }: Outcome): void {
    const last = this.recording.steps.at(-1);
    if (last && !isReading(last.operation) && events.some(({ kind }) => kind === 'download')) last.downloads = true;
  }

  /** A page may move on some time after its step has returned, so each later table corrects what was noted. */
  #noteArrival(table: Table): void {
    const { steps, departure } = this.recording;
    const inputs = steps.filter(({ operation }) => !isReading(operation));
    const last = inputs.at(-1);
    if (last && departure && !table.dialog) Object.assign(last, arrivalOf(inputs, departure, table));
  }
}

/** The request asks for a table of only a part of the page. */
function isPartial(params: { find?: unknown; within?: unknown; brief?: unknown; [other: string]: unknown }): boolean {
  return params.find !== undefined || params.within !== undefined || params.brief === true;
}

function typesAgain(first: RecordedStep, second: RecordedStep): boolean {
  const same = (['operation', 'label', 'context'] as const).every((key) => first[key] === second[key]);
  return same && second.operation === 'TYPE_TEXT';
}
