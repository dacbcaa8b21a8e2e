// Whose hands are on the page: the agent's, or those of a person who has taken to the tab.
import { listen } from '../../../shared/window-events.ts';
import { isWorkerThere } from '../dom/worker.ts';
import { isStepRunning } from './activity.ts';

/** How long after an input Chrome lets a page use the clipboard. */
const ACTIVATION_MS = 5000;

let lastHands: { who: 'agent' | 'user'; at: number } | undefined;

export function watchHands(): void {
  for (const type of ['pointerdown', 'keydown']) {
    listen(
      type,
      ({ isTrusted }) => {
        if (isTrusted) lastHands = { who: isStepRunning() ? 'agent' : 'user', at: performance.now() };
      },
      true,
    );
  }
}

export function isUsersTurn(): boolean {
  return !isWorkerThere() || (lastHands?.who === 'user' && !isStepRunning());
}

/** Between the two turns lies what nobody's input here has caused, such as a command from the browser's menu. */
export function isAgentsTurn(): boolean {
  return !isUsersTurn() && (isStepRunning() || performance.now() - (lastHands?.at ?? -Infinity) < ACTIVATION_MS);
}
