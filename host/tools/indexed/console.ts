import * as z from 'zod';
import {
  type ConsoleMessage,
  hasFailed,
  isError,
  type RequestRecord,
  type ResponseBody,
} from '../../../shared/journal.ts';
import { oneLine } from '../../../shared/text.ts';
import { numberArgument } from '../arguments.ts';
import { defineTool } from '../tool.ts';

const MAX_LINES = 40;
const MAX_REQUEST_LINES = 100;

/** `lost` counts the entries that the extension had no room for. */
function counted(shown: string[], total: number, lost = 0): string[] {
  const omitted = total - shown.length + lost;
  return omitted > 0 ? [`(${omitted} earlier ones left out)`, ...shown] : shown;
}

function newest(lines: string[], max: number, lost?: number): string[] {
  return counted(lines.slice(-max), lines.length, lost);
}

/** Errors have room of their own, so that no amount of later logging pushes one out. */
function messageLines(messages: ConsoleMessage[], lost?: number): string[] {
  const newestOf = (errors: boolean): ConsoleMessage[] =>
    messages.filter((message) => isError(message) === errors).slice(-MAX_LINES);
  const kept = new Set([...newestOf(true), ...newestOf(false)]);
  const shown = messages.filter((message) => kept.has(message)).map(({ level, text }) => `[${level}] ${text}`);
  return counted(shown, messages.length, lost);
}

function faultLine({ number, url, status, error }: RequestRecord): string {
  return `#${number} ${error ? `failed request: ${error}` : `HTTP ${status}`} ${url}`;
}

export function requestLine({ method, url, type, status, error }: RequestRecord): string {
  return `${method} ${url} → ${status ?? error ?? 'pending'} (${type})`;
}

function numberedLine(request: RequestRecord): string {
  return `#${request.number} ${requestLine(request)}`;
}

/** Each line is marked, as page text is in a table, so that none can pose as ours. */
function bodyLines(body: ResponseBody): string[] {
  if (body.kind === 'binary') return ['Its body is not text. Save it with browser_download.'];
  if (body.kind === 'missing') {
    return [
      'There is no body to show: it has not come, the page did not read it, it is over 1 MB, or the page has gone.',
    ];
  }
  if (body.text === '') return ['Its body is empty.'];
  const lines = body.text.split('\n').map((line) => `| ${line.replace(/[^ \t]+/g, (word) => oneLine(word))}`);
  return [...lines, ...(body.cut ? ['The rest is cut. To get all of a GET, use browser_download.'] : [])];
}

function section(title: string, lines: string[]): string[] {
  return [title, ...(lines.length > 0 ? lines : ['(nothing new)']).map((line) => `  ${line}`)];
}

export const consoleTool = defineTool({
  name: 'browser_console',
  description: 'Console messages, exceptions and failed requests since the last such call.',
  input: z.strictObject({
    network: z.boolean().optional().describe('List all requests'),
    request: numberArgument.optional().describe('Get the response body of this #'),
  }),
  readOnly: true,
  async run({ network, request }, { call }) {
    // Requests count from 1, and models send 0 for a number that they do not need.
    const { url, messages, requests, dropped, body } = await call('console', { request: request || undefined });
    if (body) return { ok: body.kind === 'text', text: [...requests.map(numberedLine), ...bodyLines(body)].join('\n') };

    const failed = newest(requests.filter(hasFailed).map(faultLine), MAX_LINES, dropped?.failedRequests);
    const all = newest(requests.map(numberedLine), MAX_REQUEST_LINES, dropped?.requests);
    const lines = [
      `Page ${url}`,
      ...section('Console:', [...messageLines(messages, dropped?.messages), ...failed]),
      ...(network ? section('Requests:', all) : []),
    ];
    return { ok: true, text: lines.join('\n') };
  },
});
