// Keeps a process small that mostly passes messages on.
import { setFlagsFromString } from 'node:v8';

/**
 * Does without V8's optimising compiler, and without 32 MB of room for garbage. Call it once Node's own modules have
 * loaded: after any change of a flag, on the command line too, V8 rejects the compiled code that they ship with.
 */
export function stayLean(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--no-opt');
}
