// The user lends a tab of their own to a session, and takes it back.
import * as z from 'zod';
import { hostOf } from '../../../shared/sites.ts';
import { Stored } from '../base/stored.ts';
import { letGo } from './release.ts';
import type { Session } from './session.ts';
import { heldTab, saveSessions } from './sessions.ts';

const lentSchema = z.object({ id: z.int(), site: z.string() });
type Lent = z.infer<typeof lentSchema>;

/** People share a tab first and ask their agent second, so the session often does not exist yet. */
const offer = new Stored('session', 'offer', z.object({ version: z.literal(1), tab: lentSchema.optional() }), {
  version: 1,
});

export function offeredTab(): number | undefined {
  return offer.value.tab?.id;
}

/** The site that the tab shows now is approved for as long as it is shared. Where it goes later is not. */
export async function share(id: number, session: Session | undefined): Promise<void> {
  const { url = '' } = await chrome.tabs.get(id);
  const site = /^https?:/.test(url) ? hostOf(url) : undefined;
  if (!site || heldTab(id)) return;
  if (!session) return offer.update({ tab: { id, site } });
  await withdrawOffer(id);
  await lend({ id, site }, session);
}

export async function unshare(id: number): Promise<void> {
  await withdrawOffer(id);
  const held = heldTab(id);
  if (!held || held.tab.owned) return;
  const { session, tab } = held;
  if (session.current === tab) session.interrupt('the user has taken their tab back.');
  await session.betweenCalls(() => letGo(session, tab, `The user has stopped sharing tab ${id}.`));
  saveSessions();
}

export async function withdrawOffer(id: number): Promise<void> {
  if (offeredTab() === id) await offer.update({ tab: undefined });
}

/** Gives the offered tab, if there is one, to a session ahead of its first call. */
export function takeOffer(session: Session): void {
  if (session.begun || session.objection()) return;
  session.begun = true;
  const { tab } = offer.value;
  if (!tab) return;
  void offer.update({ tab: undefined });
  void lend(tab, session);
}

function lend({ id, site }: Lent, session: Session): Promise<void> {
  return session.betweenCalls(() => {
    if (heldTab(id) || session.stopped || session.closed) return;
    const tab = session.addTab(id, false);
    tab.sharedSite = site;
    session.select(tab);
    session.announce({ kind: 'note', text: `The user has shared tab ${id} (${site}) with you.` });
    saveSessions();
  });
}
