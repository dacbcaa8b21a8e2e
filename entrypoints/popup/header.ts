// The overall state, Pause and Resume, and the fix for a broken connection.
import type { Link, Status } from '../../shared/popup.ts';
import { find, type Section, setText, t } from './dom.ts';

const FIXES: Partial<Record<Link, string>> = {
  missing: 'tabhand install',
  forbidden: 'tabhand doctor --mode attach',
  failing: 'tabhand doctor --mode attach',
  mismatched: 'tabhand install',
};

function overallState({ paused, link, requests, sessions }: Status): string {
  if (paused) return 'paused';
  if (link !== 'connected') return link === 'connecting' ? 'connecting' : 'broken';
  if (requests.length > 0 || sessions.some(({ state }) => state === 'held')) return 'asking';
  return sessions.some(({ page }) => page) ? 'active' : 'ready';
}

export const header: Section = (send) => {
  const [state, button] = [find('#state'), find('#pause')];
  let paused = false;
  button.addEventListener('click', () => send({ type: paused ? 'resume' : 'pause' }));
  return (status) => {
    ({ paused } = status);
    state.className = overallState(status);
    setText(state, t(`state_${state.className}`));
    setText(button, t(paused ? 'resume' : 'pause'));
    button.classList.toggle('primary', paused);
    find('#paused').hidden = !paused;
  };
};

export const problem: Section = () => {
  const section = find('#problem');
  const [command, copy] = [find('code', section), find('button', section)];
  copy.addEventListener('click', async () => {
    await navigator.clipboard.writeText(command.textContent);
    setText(copy, t('copied'));
  });
  return ({ link }) => {
    const fix = FIXES[link];
    section.hidden = !fix;
    if (!fix) return;
    setText(find('h2', section), t(`link_${link}`));
    setText(find('p', section), t(`fix_${link}`));
    setText(command, fix);
  };
};
