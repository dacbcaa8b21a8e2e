// Each session, with its page, its recent steps and Stop.
import browser from 'webextension-polyfill';
import type { RecentStep, SessionStatus } from '../../shared/popup.ts';
import { find, keyedList, listItem, type Section, type Send, setText, t, type View } from './dom.ts';

const MARKS = { done: '✓', declined: '✕', unknown: '?' };

const clock = new Intl.DateTimeFormat(t('language'), { timeStyle: 'medium', hourCycle: 'h23' });

function stepItem({ action, subject = '', outcome, at }: RecentStep): HTMLElement {
  const item = listItem('step');
  const mark = find('.mark', item);
  item.className = outcome;
  mark.textContent = MARKS[outcome];
  mark.ariaLabel = item.title = t(`outcome_${outcome}`);
  // Chrome's message keys ignore letter case, so the four scrolls aside, an operation's name is its key.
  find('.action', item).textContent = t(`did_${action.replace(/^SCROLL_.*/, 'scroll')}`) || t('did_act');
  find('.subject', item).textContent = subject || (outcome === 'done' ? '' : item.title);
  find('time', item).textContent = clock.format(at);
  return item;
}

async function showTab(id: number): Promise<void> {
  const { windowId = browser.windows.WINDOW_ID_CURRENT } = await browser.tabs.get(id);
  // Together, because either one closes the popup.
  await Promise.all([browser.tabs.update(id, { active: true }), browser.windows.update(windowId, { focused: true })]);
}

function sessionView(first: SessionStatus, send: Send): View<SessionStatus> {
  const element = listItem('session');
  const [stop, pageButton, note] = [find('.stop', element), find('.page', element), find('.note', element)];
  let session = first;
  stop.addEventListener('click', () =>
    send({ type: session.state === 'stopped' ? 'allowAgain' : 'stop', session: session.name }),
  );
  const [hold, handBack] = [find('.hold', element), find('.hand-back', element)];
  handBack.addEventListener('click', () => send({ type: 'handBack', session: session.name }));
  pageButton.addEventListener('click', () => session.page && void showTab(session.page.id));
  pageButton.title = t('showTab');

  function update(next: SessionStatus): void {
    session = next;
    const { label, color, state, ask, page, tabs, steps } = session;
    const stopped = state === 'stopped';
    Object.assign(element.dataset, { color, state });
    setText(find('h3', element), label);
    setText(find('.state', element), t(`session_${state}`));
    setText(stop, t(stopped ? 'allowAgain' : 'stop'));
    stop.ariaLabel = `${stop.textContent}: ${label}`;

    hold.hidden = state !== 'held';
    setText(find('.ask', hold), ask ? t('agentAsks', ask) : '');
    handBack.ariaLabel = `${handBack.textContent}: ${label}`;

    pageButton.hidden = !page;
    setText(find('.title', element), page?.title || page?.host || '');
    setText(
      find('.host', element),
      tabs.length > 1 ? t('hostAndTabs', page?.host ?? '', tabs.length) : (page?.host ?? ''),
    );
    note.hidden = Boolean(page);
    setText(note, t(stopped ? 'stoppedExplained' : 'noPage'));
    find('.steps', element).replaceChildren(...steps.map(stepItem));
  }
  return { element, update };
}

export const sessions: Section = (send) => {
  const section = find('#sessions');
  const show = keyedList<SessionStatus>(
    find('ul', section),
    ({ name }) => name,
    (session) => sessionView(session, send),
  );
  return (status) => {
    show(status.sessions);
    find('.empty', section).hidden = status.sessions.length > 0;
  };
};
