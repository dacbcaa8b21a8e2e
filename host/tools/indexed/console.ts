import { z } from 'zod';
import type { RequestRecord } from '../../../shared/methods.ts';
import { defineTool } from '../tool.ts';

const MAX_LINES = 40;
const MAX_REQUEST_LINES = 100;

function newest(lines: string[], max: number): string[] {
  const dropped = lines.length > max ? [`(${lines.length - max} earlier ones left out)`] : [];
  return [...dropped, ...lines.slice(-max)];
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
    const logged = newest(
      messages.map(({ level, text }) => `[${level}] ${text}`),
      MAX_LINES,
    );
    const lines = [
      `Page ${url}`,
      ...section('Console:', [...logged, ...newest(requests.flatMap(faultLine), MAX_LINES)]),
      ...(network ? section('Requests:', newest(requests.map(requestLine), MAX_REQUEST_LINES)) : []),
    ];
    return { ok: true, text: lines.join('\n') };
  },
});
