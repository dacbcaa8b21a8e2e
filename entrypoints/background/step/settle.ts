// Waits until what a step started has ended: its navigation, requests, timers, animations and DOM changes.
import { isKind } from '../../../shared/errors.ts';
import { SETTLE_MS } from '../../../shared/limits.ts';
import type { Frame } from '../tab/frame.ts';
import { NotBegun, Unreadable } from '../tab/frames.ts';
import { Interruption } from '../base/interruption.ts';
import type { Session } from '../session/session.ts';
import type { Tab } from '../tab/tab.ts';

/** For a navigation to bring its first byte. */
const COMMIT_MS = 30_000;

/** For a step that has shown no effect yet to show one. */
const EFFECT_MS = 400;
const REPORT_MS = 100;

export interface Settling {
  /** Where the input went. */
  frame?: Frame;
  /** What counts as the step's effect: any change, or for a search box new content. With `none`, no effect is awaited. */
  awaits: 'change' | 'content' | 'none';
  /** The page hears of this input only in its next frame, as with a scroll. */
  afterFrame?: boolean;
}

/** Returns whether the step's navigation or requests are still pending. */
export async function settle(session: Session, settling: Settling): Promise<boolean> {
  const giveUpAt = Date.now() + session.turn.patience(COMMIT_MS);
  let deadline = Date.now() + SETTLE_MS;
  let state = settling;
  for (let tab = session.current; tab && !tab.dialog && tab.fault !== 'closed'; tab = session.current) {
    const { loading } = tab;
    if (loading.navigation || loading.expectsTab) {
      const waitedOn = tab;
      const ended = (): unknown =>
        !(loading.navigation || loading.expectsTab) || waitedOn.dialog || session.current !== waitedOn;
      if (!(await session.turn.until(ended, giveUpAt - Date.now())) || Date.now() > giveUpAt) return true;
      deadline = Date.now() + SETTLE_MS;
      continue;
    }
    if (loading.abortedUrl) await session.downloads.watchFor(loading.abortedUrl);
    if (tab.fault) break;
    try {
      const next = await settleDocument(session, tab, state, deadline);
      if (session.current === tab && (!next || Date.now() >= deadline) && !loading.navigation) return loading.busy;
      state = next ?? state;
    } catch (error) {
      if (error instanceof NotBegun && !loading.navigation) return true;
      if (error instanceof Unreadable || isKind(error, 'refused')) {
        if (!loading.navigation) break;
      } else if (!(error instanceof Interruption)) throw error;
      else if (error.by === 'unresponsive' || Date.now() > deadline) break;
    }
  }
  return false;
}

/** One round of waiting. Returns how to go on, or undefined when all is still. */
async function settleDocument(
  session: Session,
  tab: Tab,
  settling: Settling,
  deadline: number,
): Promise<Settling | undefined> {
  const { loading } = tab;
  const left = (): number => Math.max(0, deadline - Date.now());
  const diverted = (): unknown => loading.navigation ?? tab.dialog ?? tab.fault ?? session.current !== tab;
  let { frame, awaits, afterFrame = false } = settling;
  if (frame?.tab !== tab || !frame.alive) {
    await tab.debugger.attach();
    frame = await tab.frames.top();
    await frame.contentType(left());
    [awaits, afterFrame] = ['none', true];
  }
  if (loading.busy) {
    await session.turn.until(() => !loading.busy || diverted(), left());
    if (diverted()) return settling;
    afterFrame = true;
  }

  const { started } = loading;
  const activity = await frame.call('quiet', { ms: left(), afterFrame });
  loading.sent += activity.messages;
  if (activity.downloading) await session.downloads.watchFor();
  if (loading.busy || loading.started !== started) return { frame, awaits, afterFrame: true };

  const shown = awaits === 'content' ? activity.contentChanged : activity.changed || tab.chooser || frame.picker;
  if (awaits === 'none' || shown || loading.abortedUrl) return undefined;
  const elsewhere = session.turn
    .until(() => loading.started > started || tab.chooser || diverted(), EFFECT_MS)
    .catch(() => false);
  const came =
    (await Promise.race([frame.call('effect', EFFECT_MS), elsewhere])) || (await lateWork(tab, left(), true));
  return came ? { frame, awaits: 'none' } : undefined;
}

/** Waits for the longer timers and the answers that input has left to come. Resolves to whether there were any. */
async function lateWork(tab: Tab, ms: number, untilChange: boolean): Promise<boolean> {
  const asked = tab.frames.connected().map((frame) => frame.call('lateWork', ms, untilChange).catch(() => false));
  return (await Promise.all(asked)).includes(true);
}

/** For input that has stirred the page, as a ripple does, but changed nothing in its table. Resolves to whether it waited. */
export async function awaitLateEffect(session: Session): Promise<boolean> {
  const tab = session.current;
  if (!tab || !(await lateWork(tab, SETTLE_MS, false))) return false;
  if (await settle(session, { awaits: 'none' })) session.announce({ kind: 'stillLoading' });
  return true;
}

/** Lets the timers and requests that steps have started in a page end before it is left, so that an autosave arrives. */
export async function finishPending(tab: Tab): Promise<void> {
  const end = Date.now() + SETTLE_MS;
  if (tab.stuck || tab.fault) return;
  // The debugger reports a request a moment after the timer that made it has run.
  if (await lateWork(tab, SETTLE_MS, false)) await tab.scope.changes.until(() => tab.loading.saving, REPORT_MS);
  await tab.scope.changes.until(() => !tab.loading.saving || tab.dialog || tab.fault, end - Date.now());
}
