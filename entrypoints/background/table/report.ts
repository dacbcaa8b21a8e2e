// A brief outcome: where the tab is now, with no table read.
import type { Outcome } from '../../../shared/outcome.ts';
import type { Focus, FocusedButton } from '../../../shared/page-table.ts';
import type { StepOutcome } from '../../../shared/steps.ts';
import { oneLine } from '../../../shared/text.ts';
import type { Target } from '../session/ledger.ts';
import type { Session } from '../session/session.ts';
import { takeAlerts } from '../tab/alerts.ts';
import type { Frame } from '../tab/frame.ts';
import type { Tab } from '../tab/tab.ts';

async function focusOf(tab: Tab | undefined): Promise<Target | undefined> {
  // A tab that is between pages answers nothing until the next one comes.
  if (!tab || tab.stuck || tab.loading.navigation) return undefined;
  const top = await tab.frames.readableTop();
  return top && focusIn(top);
}

/** Passes on what the current tab has announced since the last result, unless its page is `withheld`. */
export function announceAlerts(session: Session, withheld: boolean): void {
  const alerts = session.current ? takeAlerts(session.current) : [];
  if (!withheld) for (const alert of alerts) session.announce(alert);
}

/** It is an observation too, so that a key or an answer is checked against the focus and the dialog of this moment. */
export async function report(session: Session, steps: StepOutcome[] = []): Promise<Outcome> {
  const tab = session.current;
  // The step has run by now, and no failure to look may hide that.
  const [address, focus] = await Promise.all([tab?.shownAddress(), focusOf(tab).catch(() => undefined)]);
  const dialog = address?.objection ? undefined : tab?.dialog;
  const notes = [
    !tab && 'The page was closed.',
    address?.objection && `Not read: ${address.objection.message}`,
    tab?.loading.error && !tab.loading.navigation && `The page failed to load (${tab.loading.error}).`,
  ];
  // For a page with no title, Chrome gives its address without the scheme.
  const untitled = address?.url.replace(/^https?:\/\//, '').replace(/\/$/, '') === address?.title;
  const table = {
    observation: session.ledger.newObservation({ focus, dialog }),
    url: oneLine(session.secrets.scrub(address?.url ?? 'about:blank'), 300),
    title: untitled ? '' : oneLine(session.secrets.scrub(address?.title ?? ''), 150),
    text: '',
    rows: [],
    disabled: [],
    notes: notes.filter((note) => typeof note === 'string'),
    notListed: [],
    dialog,
    withoutTarget: [],
  };
  announceAlerts(session, address?.objection !== undefined);
  return { steps, events: session.takeEvents(), table, failed: tab?.loading.error !== undefined };
}

/** Whatever has the focus now, in whichever frame. Undefined if that frame cannot be read. */
export async function focusIn(frame: Frame): Promise<(Target & { button?: FocusedButton }) | undefined> {
  const focus: Focus = await frame.call('focus');
  if ('guard' in focus) return { frame, ...focus, label: '' };
  const [inner] = await frame.tab.frames.inside(frame, [focus.frame]);
  return inner && focusIn(inner);
}
