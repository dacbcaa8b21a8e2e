// Tells the worker what secret fields hold, whoever filled them, so that it can blank them wherever they turn up.
import type { FoundSecret } from '../../../shared/secret-matcher.ts';
import { listen } from '../../../shared/window-events.ts';
import { keptSearch } from '../dom/kept-searches.ts';
import { inOwnPass } from '../dom/pass.ts';
import { boxesWith, declaresSecret, isSecret, onFilledSecret } from './secrecy.ts';

/** Labels cost too much to read for every cell of a large grid. Past this many, a field's own attributes decide. */
const MAX_READ_CLOSELY = 100;

/** `formdata` comes with every submission, a script's too, and the others before a page's own handler reads a field. */
const MOMENTS = ['formdata', 'change', 'pointerdown'];

/** Two searches take half as long as one for both. */
const TYPED = ['input:not([type=checkbox], [type=radio], [type=hidden])', 'textarea'];

/** What each field held when it was last judged. */
let judged = new WeakMap<Element, string>();

export function typedFieldsIn(root: Document | ShadowRoot): HTMLInputElement[] {
  return TYPED.flatMap((kind) => keptSearch<HTMLInputElement>(root, kind));
}

/** Looks at the filled fields that have changed, those that no table has shown too. */
export function noticeSecrets(root: Document | ShadowRoot = document): void {
  let closely = MAX_READ_CLOSELY;
  for (const field of typedFieldsIn(root)) {
    const { value } = field;
    if (!value || judged.get(field) === value) continue;
    judged.set(field, value);
    if (closely-- > 0 || declaresSecret(field)) isSecret(field);
  }
}

/** Starts afresh for each connection, as a new one may be another session's. */
export function sendSecretsTo(send: (secret: FoundSecret) => void): () => void {
  const sent = new Set<string>();
  judged = new WeakMap();
  onFilledSecret((field) => {
    const boxes = boxesWith(field);
    if (boxes.some((box) => !box.value)) return;
    const value = boxes.map((box) => box.value).join('') || field.value;
    if (sent.has(value)) return;
    sent.add(value);
    send({ value, action: field.form?.action ?? '' });
  });

  const listening = new AbortController();
  const notice = (event: Event): void => {
    const [target] = event.composedPath();
    const root = target instanceof Node && Node.prototype.getRootNode.call(target);
    inOwnPass(() => noticeSecrets(root instanceof ShadowRoot ? root : document));
  };
  for (const type of MOMENTS) listen(type, notice, { capture: true, signal: listening.signal });
  return () => listening.abort();
}
