import { CommanderError } from 'commander';
import { toFailure, type ErrorKind } from '../../shared/errors.ts';
import type { ToolResult } from '../tools/tool.ts';

const NOT_ALL_RAN = 1;
const BAD_USAGE = 2;
const NO_BROWSER = 3;
const INTERRUPTED = 130;

const EXIT_CODES: Partial<Record<ErrorKind, number>> = {
  refused: NOT_ALL_RAN,
  bad_request: BAD_USAGE,
  cancelled: INTERRUPTED,
};

export const EXIT_CODES_HELP = `Exit codes: 0 every step ran; ${NOT_ALL_RAN} one did not; ${BAD_USAGE} bad arguments or settings;
${NO_BROWSER} no session, or the browser failed; ${INTERRUPTED} interrupted.`;

// A reader such as `head` may leave before the table ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

export function reportResult({ ok, text, outcome }: ToolResult, json: boolean): void {
  console.log(json ? JSON.stringify({ ok, text, observation: outcome?.table.observation ?? null }) : text);
  process.exitCode ??= ok ? 0 : NOT_ALL_RAN;
}

export function reportInterruption(): void {
  process.exitCode = INTERRUPTED;
}

/** Commander repeats a misspelt `--flag=value` whole, and the value may be a key. */
export function withoutFlagValue(message: string): string {
  return message.replace(/(unknown option '[^=']*)=.*'/s, "$1'");
}

export function reportFailure(error: unknown, json: boolean): void {
  const printed = error instanceof CommanderError;
  if (printed && error.exitCode === 0) return; // It was --help or --version.
  const { kind, message } = printed
    ? { kind: 'bad_request' as const, message: withoutFlagValue(error.message) }
    : toFailure(error);
  if (json) console.log(JSON.stringify({ ok: false, text: message, observation: null, error: kind }));
  else if (!printed) console.error(`tabhand: ${message}`);
  process.exitCode = EXIT_CODES[kind] ?? NO_BROWSER;
}
