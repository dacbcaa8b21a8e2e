// Reads a typed value again when its field loses the focus, since that is when many pages cap or correct one.
import { fromTo } from '../../../shared/freshness.ts';
import type { Rewrites } from '../../../shared/page-api.ts';
import { sameButForFormat } from '../../../shared/read-back.ts';
import { quote } from '../../../shared/text.ts';
import { listen } from '../../../shared/window-events.ts';
import { heldText } from '../describe/fields.ts';
import { labelOf } from '../describe/naming.ts';
import { isSecret } from '../describe/secrecy.ts';
import { isWithin } from '../dom/tree.ts';
import { isStepRunning } from '../settle/activity.ts';

interface Typed {
  field: () => Element;
  /** What the field held once the text was in, and had passed its read-back. */
  held: string;

  /** `committed` by Enter, which sends a change and keeps the focus. */
  state: 'focused' | 'committed' | 'left';
}

let watched: Typed[] = [];
/** The running step's form was kept from being sent. */
let heldBack = false;

export function watchTyped(field: () => Element): void {
  const others = watched.filter((other) => other.field() !== field());
  watched = [...others, { field, held: heldText(field()), state: 'focused' }];
  for (const type of ['change', 'blur']) listen(type, onLeaving, true);
  listen('submit', onSubmit, true);
}

/** It runs before the page's handlers. A value that differs already was changed by something else, and was shown so. */
function onLeaving(event: Event): void {
  const { target } = event;
  const typed = target instanceof Element && watched.find(({ field }) => isWithin(field(), target));
  if (!typed || typed.state === 'left') return;
  if (typed.state === 'focused' && heldText(typed.field()) !== typed.held) {
    watched = watched.filter((other) => other !== typed);
  } else typed.state = event.type === 'blur' ? 'left' : 'committed';
}

function isRewritten({ field, held, state }: Typed): boolean {
  const now = heldText(field());
  // Enter in a chat or a list of tags empties the field because the text was taken.
  return state !== 'focused' && field().isConnected && !sameButForFormat(held, now) && (state === 'left' || now !== '');
}

function describe({ field, held }: Typed): string {
  const name = `the field ${quote(labelOf(field(), 'textbox'), 80)}`;
  return `the page changed ${name} ${isSecret(field()) ? '' : `${fromTo(held, heldText(field()))} `}as it was left.`;
}

/** Why the running step must not send its form, if so. */
export function objectionToSending(): string | undefined {
  const typed = watched.find(isRewritten);
  return typed && `${describe(typed)} Nothing was sent. If that value will do, repeat the step.`;
}

/** Enter commits a field and sends its form in one go. */
function onSubmit(event: Event): void {
  if (!isStepRunning() || !objectionToSending()) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  heldBack = true;
}

/** What has become of the typed values since the last time. Each is told once. */
export function takeRewrites(): Rewrites {
  const rewritten = watched.filter(isRewritten);
  const notes = [
    ...rewritten.map(describe),
    ...(heldBack ? ['Its form was not sent. If that value will do, repeat the step.'] : []),
  ];
  heldBack = false;
  watched = watched.filter(({ state, field }) => state === 'focused' && field().isConnected);
  return { notes, watching: watched.length > 0 };
}
