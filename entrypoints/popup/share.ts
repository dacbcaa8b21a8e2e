// Share this tab.
import type browser from 'webextension-polyfill';
import type { SessionStatus, Status } from '../../shared/popup.ts';
import { coversHost, hostOf } from '../../shared/sites.ts';
import { oneLine } from '../../shared/text.ts';
import { find, type Section, setText, t } from './dom.ts';

interface Standing {
  hint: string;
  action?: 'share' | 'unshare';
}

function standingOf(id: number, url: string, { sessions, offeredTab, block }: Status): Standing {
  const holder = sessions.find(({ tabs }) => tabs.some((tab) => tab.id === id));
  if (holder?.tabs.some((tab) => tab.id === id && !tab.shared)) return { hint: t('ownTab', holder.label) };
  if (holder) return { hint: t('sharedWith', holder.label), action: 'unshare' };
  if (offeredTab === id) return { hint: t('offered'), action: 'unshare' };
  const host = /^https?:/.test(url) && hostOf(url);
  if (!host) return { hint: t('notWebPage') };
  if (coversHost(block, host)) return { hint: t('blockedTab', host) };
  return { hint: t('shareExplained', host), action: 'share' };
}

/** The session that did something last comes first, as the one that the user is most likely talking to. */
function offerChoices(select: HTMLSelectElement, sessions: SessionStatus[]): void {
  const offered = Array.from(select.options, ({ value }) => value);
  if (offered.length === sessions.length + 1 && sessions.every(({ name }) => offered.includes(name))) return;
  const chosen = select.dataset.chosen;
  const lastActive = ({ steps }: SessionStatus): number => steps.at(-1)?.at ?? 0;
  select.replaceChildren(
    ...sessions
      .toSorted((a, b) => lastActive(b) - lastActive(a))
      .map(({ name, label }) => new Option(label, name, false, name === chosen)),
    new Option(t('nextSession'), '', false, chosen === ''),
  );
}

export function shareSection(tab: browser.Tabs.Tab | undefined): Section {
  const { id = -1, url = '', title = '' } = tab ?? {};
  return (send) => {
    const section = find('#share');
    const [button, select] = [find('button', section), find<HTMLSelectElement>('select', section)];
    let action: Standing['action'];
    setText(find('.title', section), oneLine(title, 120) || url);
    select.addEventListener('change', () => (select.dataset.chosen = select.value));
    button.addEventListener('click', () => {
      if (action === 'share') send({ type: 'share', tab: id, session: select.value || undefined });
      if (action === 'unshare') send({ type: 'unshare', tab: id });
    });

    return (status) => {
      const standing = standingOf(id, url, status);
      const running = status.sessions.filter(({ state }) => state !== 'stopped');
      ({ action } = standing);
      offerChoices(select, running);
      setText(find('.hint', section), standing.hint);
      setText(button, t(action ?? 'share'));
      button.hidden = !action;
      find('label', section).hidden = action !== 'share' || running.length === 0;
      section.classList.toggle('shared', action === 'unshare');
    };
  };
}
