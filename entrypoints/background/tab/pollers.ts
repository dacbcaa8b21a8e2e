// Tells the requests that a step has caused from those that the page keeps making by itself.
import type { Protocol } from 'devtools-protocol';
import { OWN_REQUEST } from '../../../shared/hook-work.ts';

const MAX_SOURCES = 200;
/** Callers that tell one source from another. */
const STACK_DEPTH = 8;
/** A poller that has missed this many of its turns has stopped. */
const MISSED_TURNS = 2;
const SLACK_MS = 100;

/** One place in the page's code that asks for one address. */
interface Source {
  /** When a request of its own last began or ended. */
  activeAt: number;
  beganAt: number;
  /** The time between two of them with no input between. */
  gap?: number;
  /** The input before the last of them. */
  inputs: number;
  /** The input that last made a request from here. */
  usedBy?: number;
  requestId?: string;
}

export class Pollers {
  private readonly sources = new Map<string, Source>();
  private inputs = 0;

  noteInput(): void {
    this.inputs++;
  }

  clear(): void {
    this.sources.clear();
  }

  noteEnd(requestId: string): void {
    for (const source of this.sources.values()) {
      if (source.requestId === requestId) Object.assign(source, { activeAt: Date.now(), requestId: undefined });
    }
  }

  isCausedByStep(requestId: string, url: string, stack: Protocol.Runtime.CallFrame[], stepping: boolean): boolean {
    const isMarked = stack.some(({ functionName }) => functionName === OWN_REQUEST);
    // The hook's own functions have no address.
    const callers = stack
      .filter((call) => call.url !== '' && !call.url.startsWith('chrome-extension:'))
      .slice(0, STACK_DEPTH);
    const name = `${url.split('?')[0]} ${callers.map((call) => `${call.scriptId}:${call.lineNumber}:${call.columnNumber}`)}`;
    const [known, now] = [this.sources.get(name), Date.now()];
    const polls =
      known?.gap !== undefined &&
      (known.requestId !== undefined || now - known.activeAt <= known.gap * MISSED_TURNS + SLACK_MS);
    // What follows from the answer to a step's request comes from the same place, and bears no mark.
    if (isMarked || (stepping && (!polls || known?.usedBy === this.inputs))) {
      if (known && isMarked) known.usedBy = this.inputs;
      return true;
    }
    if (known || this.sources.size < MAX_SOURCES) {
      const gap = known && (polls || known.inputs === this.inputs) ? now - known.beganAt : undefined;
      this.sources.set(name, { activeAt: now, beganAt: now, gap, inputs: this.inputs, requestId });
    }
    return false;
  }
}
