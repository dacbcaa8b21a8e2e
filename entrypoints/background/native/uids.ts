// A uid is a number of the ledger with its frame's ID. The session's standing list holds the guard of each.
import { TabhandError } from '../../../shared/errors.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import type { SnapshotNode } from '../../../shared/page-api.ts';
import { quote } from '../../../shared/text.ts';
import type { Session } from '../session/session.ts';
import type { Frame } from '../tab/frame.ts';

/** The longest that the next uid of this frame can be. */
export function widestUid({ ledger }: Session, frame: Frame): string {
  return `${frame.frameId}_${ledger.lastNumber + 1}`;
}

export function showUid(
  session: Session,
  frame: Frame,
  { role, name }: SnapshotNode,
  target: { key: number; guard: number },
): string {
  const row = { ...target, role, label: name.slice(0, 120) };
  const number = session.ledger.show(frame, row);
  session.standing.hold(number, { ...row, frame });
  return `${frame.frameId}_${number}`;
}

/** Drops the uids that the ledger has forgotten. */
export function sweepUids({ ledger, standing }: Session): void {
  for (const number of standing.targets.keys()) if ('kind' in ledger.targetOf(number)) standing.targets.delete(number);
}

/** Throws `bad_request` for a uid that is unknown or whose element has gone. */
export async function inspect(session: Session, { uid, option = '' }: Params<'inspect'>): Promise<Result<'inspect'>> {
  const tab = await session.currentTab();
  await session.standing.readAgain(tab);
  const number = Number(uid.split('_')[1]);
  const held = session.standing.targets.get(number);
  const shown = uid === `${held?.frame.frameId}_${number}` ? held : undefined;
  if (shown && tab.dialog) return { number, label: shown.label };
  if (shown?.frame.alive && shown.frame.tab !== tab) {
    const index = Array.from(session.tabs.values()).indexOf(shown.frame.tab);
    throw new TabhandError('refused', `uid ${uid} is in page ${index}. Select it with browser_select_page first.`);
  }
  const inspection = shown?.frame.alive && (await shown.frame.call('inspect', shown.guard, option));
  if (shown && inspection) return { number, label: shown.label, inspection };
  const why = shown ? `is stale: ${shown.role} ${quote(shown.label, 80)} has left the page` : 'is unknown or stale';
  throw new TabhandError('bad_request', `uid ${uid} ${why}. Take a new snapshot with browser_take_snapshot.`);
}
