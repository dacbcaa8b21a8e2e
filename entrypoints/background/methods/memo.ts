import type { Params, Result } from '../../../shared/methods.ts';
import type { Session } from '../session/session.ts';
import { saveSessions } from '../session/sessions.ts';

/** It reads nothing of the page, and so works while the user has the browser. */
export function memo(session: Session, { base64 }: Params<'memo'>): Result<'memo'> {
  const replaced = session.memo;
  session.memo = base64;
  saveSessions();
  return { base64: replaced };
}
