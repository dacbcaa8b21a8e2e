// Each session's own clipboard. A frame is sent it before its next call.
import type { Clipping } from '../../../shared/hook-work.ts';
import { quote } from '../../../shared/text.ts';
import type { Scope } from './scope.ts';

/** Enough for a link or a key that a page offers to copy. */
const MAX_SHOWN = 2000;

const clips = new WeakMap<Scope, Clipping>();

export function clipOf(scope: Scope): Clipping | undefined {
  return clips.get(scope);
}

export function noteCopy(scope: Scope, clip: Clipping, secret: boolean): void {
  clips.set(scope, clip);
  const text = secret ? 'a secret' : quote(clip['text/plain'] ?? '', MAX_SHOWN);
  scope.announce({ kind: 'note', text: `Copied ${text} to the session's clipboard.` });
}
