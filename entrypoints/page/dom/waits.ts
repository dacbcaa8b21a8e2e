// Ways to let the page run.
import { forgetPass, inOwnPass } from './pass.ts';

/** A hidden tab draws no frames, so every wait for one has a timer beside it. */
const FRAME_FALLBACK_MS = 50;

/** Resolves on the event, or after `ms`. */
export function next(target: EventTarget, type: string, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      target.removeEventListener(type, done);
      resolve();
    };
    const timer = setTimeout(done, ms);
    target.addEventListener(type, done);
  });
}

/** Lets the tasks that are already queued run. Unlike a timer, it is never throttled. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs the work once the page's own tasks and the worker's calls have had their turn. */
export function whenFree(work: () => void): void {
  void scheduler.postTask(() => inOwnPass(work), { priority: 'background' });
}

export function later(work: () => void, ms: number): void {
  setTimeout(() => inOwnPass(work), ms);
}

export async function nextFrame(): Promise<void> {
  await new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, FRAME_FALLBACK_MS);
  });
  await nextTask();
  forgetPass();
}

export async function parsed(ms: number): Promise<string> {
  if (document.readyState === 'loading') await next(document, 'DOMContentLoaded', ms);
  return document.contentType;
}
