// The sessions that the user has stopped. A stop outlasts its session, and a restart of the browser.
import * as z from 'zod';
import { Stored } from '../base/stored.ts';

const stopSchema = z.object({ name: z.string(), label: z.string() });
type Stop = z.infer<typeof stopSchema>;

const schema = z.object({ version: z.literal(1), sessions: z.array(stopSchema) });
const state = new Stored('local', 'stops', schema, { version: 1, sessions: [] });

export function stops(): Stop[] {
  return state.value.sessions;
}

export function isStopped(name: string): boolean {
  return stops().some((stop) => stop.name === name);
}

export function addStop({ name, label }: Stop): void {
  if (!isStopped(name)) void state.update({ sessions: [...stops(), { name, label }] });
}

export function liftStop(name: string): void {
  if (isStopped(name)) void state.update({ sessions: stops().filter((stop) => stop.name !== name) });
}
