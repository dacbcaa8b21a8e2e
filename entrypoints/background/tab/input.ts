// Sends one input event: trusted through the debugger, or by script where Chrome has shut that out.
import { messageOf } from '../../../shared/errors.ts';
import type { ScriptInput } from '../../../shared/script-input.ts';
import type { Frame } from './frame.ts';

/** Chrome turned the command down at its door, so the page cannot have had it. */
export function wasNeverSent(error: unknown): boolean {
  return /Debugger is not attached|Cannot access a chrome-extension|Cannot attach to this target/.test(
    messageOf(error),
  );
}

/** A password manager adds its frame when a field gets the focus, so the debugger can go between any two events. */
export async function sendInput(frame: Frame, trusted: () => Promise<unknown>, script: ScriptInput): Promise<void> {
  try {
    if (frame.tab.debugger.attached && !frame.tab.prompted) return void (await trusted());
  } catch (error) {
    if (!wasNeverSent(error)) throw error;
  }
  frame.tookScriptInput = true;
  await frame.call('playInput', script);
}
