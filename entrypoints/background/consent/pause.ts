// Whether the user has paused every session in this profile. A pause outlasts a restart of the browser.
import * as z from 'zod';
import { Stored } from '../base/stored.ts';

const schema = z.object({ version: z.literal(1), paused: z.boolean(), resumedAt: z.number() });
const state = new Stored('local', 'pause', schema, { version: 1, paused: false, resumedAt: 0 });

export function isPaused(): boolean {
  return state.value.paused;
}

export function setPaused(paused: boolean): void {
  if (paused !== isPaused()) void state.update({ paused, resumedAt: paused ? 0 : Date.now() });
}

/** On attaching, Chrome replays what a page has logged, which includes what it logged during the pause. */
export function predatesResume(timestamp: number): boolean {
  return timestamp < state.value.resumedAt;
}
