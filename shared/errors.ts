import * as z from 'zod';

export const errorKindSchema = z.enum([
  /** The arguments or settings are wrong. */
  'bad_request',
  /** Not allowed or not on offer. Nothing ran, and tools report it as an ordinary result. */
  'refused',
  /** No page has been opened yet, or the session was closed. */
  'no_session',
  /** No browser could be found, started or reached. Nothing was sent. */
  'no_browser',
  /** The connection ended after the request was sent, so it may have run. */
  'lost_session',
  'browser_in_use',
  'browser_error',
  'timeout',
  'cancelled',
]);
export type ErrorKind = z.infer<typeof errorKindSchema>;

export const failureSchema = z.object({
  kind: errorKindSchema,
  message: z.string(),
  /** The host whose approval by the user would lift a refusal. */
  site: z.string().optional(),
});
export type Failure = z.infer<typeof failureSchema>;

/** An expected failure. Its message says what happened and what to do next. */
export class TabhandError extends Error {
  override readonly name = 'TabhandError';
  readonly kind: ErrorKind;
  readonly site: string | undefined;

  constructor(kind: ErrorKind, message: string, site?: string) {
    super(message);
    this.kind = kind;
    this.site = site;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function isKind(error: unknown, ...kinds: ErrorKind[]): error is TabhandError {
  return error instanceof TabhandError && kinds.includes(error.kind);
}

export function toFailure(error: unknown): Failure {
  if (error instanceof TabhandError) return { kind: error.kind, message: error.message, site: error.site };
  return { kind: 'browser_error', message: messageOf(error) };
}
