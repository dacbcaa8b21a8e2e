/*
 * The uids that a session's snapshots have shown, and the guard of each.
 *
 * One snapshot serves many calls, as one table serves a list of steps. So after each of the session's own actions,
 * states, values and nearby text are read again. That happens only for the elements that were unchanged just before
 * the action: what the page changed by itself in between is never taken for the action's doing.
 */
import { TabhandError } from '../../../shared/errors.ts';
import type { Inspection, SnapshotNode } from '../../../shared/page-api.ts';
import { quote } from '../../../shared/text.ts';
import type { Frame } from '../tab/frame.ts';
import type { Target } from '../session/ledger.ts';
import type { Session } from '../session/session.ts';
import { atMost } from '../base/signal.ts';
import type { Tab } from '../tab/tab.ts';

/** Each action reads this many of the latest uids twice. Older ones keep the reading that they have. */
const MAX_REREAD = 2000;

/** A busy frame must not hold up an action in another. */
const FRAME_MS = 3000;

interface Shown extends Target {
  number: number;
  key: number;
  role: string;
}

export type Resolved = Shown & { inspection: Inspection };

/** What each frame answers for its own elements. Where a frame does not answer, its elements are left out. */
async function askFrames<T>(
  all: Shown[],
  ask: (frame: Frame, guards: number[]) => Promise<T[]>,
): Promise<[Shown, T][]> {
  const groups = Array.from(
    Map.groupBy(all, ({ frame }) => frame),
    async ([frame, group]) => {
      const guards = group.map(({ guard }) => guard);
      const asking = frame.parent ? atMost(FRAME_MS, ask(frame, guards)) : ask(frame, guards);
      const answers = await asking.catch(() => undefined);
      return answers?.map((answer, index) => [group[index], answer] as [Shown, T]) ?? [];
    },
  );
  return (await Promise.all(groups)).flat();
}

export class Uids {
  /** The session has acted since its last snapshot, and the effects may still be coming. */
  acted = false;
  private readonly session: Session;
  /** Least recently shown first. */
  private readonly shown = new Map<string, Shown>();
  /** To be read again once the running action has ended. A dialog can put that off to a later call. */
  private held: Shown[] = [];

  constructor(session: Session) {
    this.session = session;
  }

  /** The longest that the next uid of this frame can be. */
  widest(frame: Frame): string {
    return `${frame.frameId}_${this.session.ledger.lastNumber + 1}`;
  }

  show(frame: Frame, { role, name }: SnapshotNode, target: { key: number; guard: number }): string {
    const row = { ...target, role, label: name.slice(0, 120) };
    const number = this.session.ledger.show(frame, row);
    const uid = `${frame.frameId}_${number}`;
    this.shown.delete(uid);
    this.shown.set(uid, { ...row, frame, number });
    return uid;
  }

  /** Drops the uids that the ledger has forgotten. */
  sweep(): void {
    for (const [uid, { number }] of this.shown) {
      if ('kind' in this.session.ledger.targetOf(number)) this.shown.delete(uid);
    }
  }

  /** Throws `bad_request` for a uid that is unknown or whose element has gone. `option` is for a list's `chosen`. */
  async resolve(uid: string, tab: Tab, option = ''): Promise<Resolved> {
    await this.reread(tab);
    const shown = this.shown.get(uid);
    if (shown?.frame.alive && shown.frame.tab !== tab) {
      const index = Array.from(this.session.tabs.values()).indexOf(shown.frame.tab);
      throw new TabhandError('refused', `uid ${uid} is in page ${index}. Select it with browser_select_page first.`);
    }
    const inspection = shown?.frame.alive && (await shown.frame.call('inspect', shown.guard, option));
    if (!shown || !inspection) {
      const why = shown ? `is stale: ${shown.role} ${quote(shown.label, 80)} has left the page` : 'is unknown or stale';
      throw new TabhandError('bad_request', `uid ${uid} ${why}. Take a new snapshot with browser_take_snapshot.`);
    }
    // A table that the model never saw may have given the ledger a later reading.
    this.session.ledger.show(shown.frame, shown);
    return { ...shown, inspection };
  }

  /** Runs one of the session's own actions. With `acceptAll`, what has changed before it counts as expected too. */
  async across<T>(tab: Tab, action: () => Promise<T>, acceptAll = false): Promise<T> {
    await this.reread(tab);
    if (!tab.dialog) {
      const latest = Array.from(this.shown.values())
        .filter(({ frame }) => frame.alive && frame.tab === tab)
        .slice(-MAX_REREAD);
      const verdicts = acceptAll ? [] : await askFrames(latest, (frame, guards) => frame.call('unchanged', guards));
      this.held = acceptAll ? latest : verdicts.filter(([, same]) => same).map(([shown]) => shown);
    }
    try {
      const result = await action();
      await this.reread(tab);
      return result;
    } finally {
      if (!tab.dialog) this.held = [];
    }
  }

  private async reread(tab: Tab): Promise<void> {
    if (tab.dialog) return;
    const answers = await askFrames(this.held.splice(0), (frame, guards) => frame.call('reread', guards));
    for (const [shown, guard] of answers) shown.guard = guard ?? shown.guard;
  }
}

const uidsOfSession = new WeakMap<Session, Uids>();

export function uidsOf(session: Session): Uids {
  const uids = uidsOfSession.get(session) ?? new Uids(session);
  uidsOfSession.set(session, uids);
  return uids;
}
