import type { Params, Result } from '../../../shared/methods.ts';
import type { Session } from '../session/session.ts';

export async function memo(session: Session, { base64 }: Params<'memo'>): Promise<Result<'memo'>> {
  const replaced = session.memo;
  session.memo = base64;
  return { base64: replaced };
}
