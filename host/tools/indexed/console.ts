import { z } from 'zod';
import type { ConsoleMessage, RequestRecord } from '../../../shared/methods.ts';
import { defineTool } from '../tool.ts';

const MAX_LINES = 40;
const MAX_REQUEST_LINES = 100;

const ERROR_LEVELS = ['error', 'exception', 'assert'];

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
    messages.filter(({ level }) => ERROR_LEVELS.includes(level) === errors).slice(-MAX_LINES);
  const kept = new Set([...newestOf(true), ...newestOf(false)]);
  const shown = messages.filter((message) => kept.has(message)).map(({ level, text }) => `[${level}] ${text}`);
  return counted(shown, messages.length, lost);
}

function faultLine({ url, status = 0, error }: RequestRecord): string[] {
  if (status >= 400) return [`HTTP ${status} ${url}`];
  return error ? [`failed request: ${error} ${url}`] : [];
}

export function requestLine({ method, url, type, status, error }: RequestRecord): string {
  return `${method} ${url} → ${status ?? error ?? 'pending'} (${type})`;
}

export const consoleTool = defineTool({
  name: 'browser_console',
  description: 'Console messages, exceptions and failed requests since the last such call.',
  input: z.strictObject({ network: z.boolean().optional().describe('List all requests') }),
  readOnly: true,
  async run({ network }, { call }) {
    const { url, messages, requests } = await call('console', {});
    const section = (title: string, lines: string[]): string[] => [
      title,
      ...(lines.length > 0 ? lines : ['(nothing new)']).map((line) => `  ${line}`),
    ];
    const lines = [
      `Page ${url}`,
      ...section('Console:', [...messageLines(messages), ...newest(requests.flatMap(faultLine), MAX_LINES)]),
      ...(network ? section('Requests:', newest(requests.map(requestLine), MAX_REQUEST_LINES)) : []),
    ];
    return { ok: true, text: lines.join('\n') };
  },
});
