// What a client's panel asks for. These requests are the user's, so they take no turn and ask no consent.
import { TabhandError } from '../../../shared/errors.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import type { ShownDialog, UserInput } from '../../../shared/panel.ts';
import { addressOf } from '../../../shared/sites.ts';
import { ignoreInterruption } from '../base/interruption.ts';
import { objectionTo } from '../consent/sites.ts';
import { handBack, takeOver } from '../session/hold.ts';
import { switchTo } from '../session/new-tabs.ts';
import { closeTab } from '../session/release.ts';
import type { Session } from '../session/session.ts';
import { answerDialog } from '../step/page-moves.ts';
import { drawPickers } from '../tab/drawn-pickers.ts';
import type { Tab } from '../tab/tab.ts';
import { sendToPage } from './panel-input.ts';

/** Nothing announces every new title, so a panel learns of one with its next request. Under any `requestTimeoutMs`. */
const WATCH_MS = 800;

export async function watch(session: Session, { after, known, blind }: Params<'watch'>): Promise<Result<'watch'>> {
  const { current: watched } = session;
  const [state, dialog] = [known ?? session.state, watched?.dialog];
  if (!blind) {
    // A tab whose debugger is on its way, or cannot come, is tried again with the next request.
    void watched?.debugger.attach();
    watched?.screencast.watch();
  }
  // The screen of a tab that the user returns to is older than the last one shown.
  const hasNewScreen = (): boolean => !blind && (session.current?.screencast.screen?.id ?? after) !== after;
  const hasNews = (): boolean => session.state !== state || session.current !== watched || watched?.dialog !== dialog;
  if (!blind || known) await session.changes.until(() => hasNewScreen() || hasNews(), WATCH_MS);

  const { current } = session;
  const screen = hasNewScreen() ? current?.screencast.screen : undefined;
  const tabs = await Promise.all(
    Array.from(session.tabs.values(), async (tab) => ({ id: tab.id, ...(await tab.address()) })),
  );
  const shown = tabs.find(({ id }) => id === current?.id);
  const page = current && shown && { ...shown, dialog: dialogOf(current) };
  return { state: session.state, ask: session.hold?.ask, page, tabs, screen };
}

function dialogOf({ dialog, signIn, defaultPrompt }: Tab): ShownDialog | undefined {
  if (signIn) return dialog && { ...dialog, site: new URL(signIn.url).origin };
  return dialog && { ...dialog, text: defaultPrompt };
}

export async function hold(session: Session, { held, reply, withdrawn }: Params<'hold'>): Promise<Result<'hold'>> {
  if (held) takeOver(session);
  else await session.betweenCalls(() => handBack(session, reply));
  if (withdrawn) session.askWasAnswered = false;
  return {};
}

async function goTo(session: Session, tab: Tab, typed: string): Promise<void> {
  const url = addressOf(typed);
  const objection = objectionTo(url, session.options);
  // The user needs nobody's approval, but a block holds for every tab of a session.
  if (objection && !objection.site) throw objection;
  await chrome.tabs.update(tab.id, { url });
}

async function changeTabs(session: Session, type: 'selectTab' | 'closeTab', id: number): Promise<void> {
  const tab = session.tabs.get(id);
  if (!tab) return;
  const stays = type === 'selectTab' || !(await closeTab(session, tab));
  await switchTo(session, stays && session.tabs.has(id) ? tab : session.current);
}

async function apply(session: Session, tab: Tab, input: UserInput): Promise<unknown> {
  switch (input.type) {
    case 'dialog':
      return answerDialog(
        tab,
        { operation: input.accept ? 'ACCEPT_DIALOG' : 'DISMISS_DIALOG', text: input.text },
        session.secrets,
      );
    case 'back':
      // Chrome refuses on the first page, where its own button does nothing.
      return chrome.tabs.goBack(tab.id).catch(() => {});
    case 'reload':
      return chrome.tabs.reload(tab.id);
    case 'address':
      return goTo(session, tab, input.text);
    case 'selectTab':
    case 'closeTab':
      return changeTabs(session, input.type, input.tab);
    default:
      tab.debugger.require();
      if (tab.dialog) return undefined;
      // A click may close its own window before Chrome has answered it.
      return tab.race(sendToPage(tab, input).catch(() => {})).catch(ignoreInterruption);
  }
}

export function userInput(session: Session, { inputs }: Params<'userInput'>): Promise<Result<'userInput'>> {
  return session.betweenCalls(async () => {
    for (const input of inputs) {
      if (session.state !== 'held') throw new TabhandError('refused', 'The page takes input only after Take over.');
      await apply(session, await session.currentTab(), input);
    }
    // A pointer moves before it presses, so this comes in time and shifts nothing under a click.
    if (session.state === 'held' && session.current) await drawPickers(session.current);
    return {};
  });
}
