// The allow list, the block list and the profile's name.
import { MAX_PROFILE_NAME } from '../../shared/popup.ts';
import { siteOf } from '../../shared/sites.ts';
import { find, fromTemplate, keyedList, listItem, type Section, setText, t, type View } from './dom.ts';

/** People paste several at once, with the commas of either language. */
const SEPARATORS = /[\s,;，；、]+/;

/** A lone word is a slip, or half of a bank's name. A host of an intranet can be written with its scheme. */
function isSite(entry: string): boolean {
  return /[.:]|^localhost$/.test(siteOf(entry) ?? '');
}

export function siteList(type: 'allow' | 'block'): Section {
  return (send) => {
    const section = find(`#${type}`);
    section.append(fromTemplate('list'));
    const [input, error] = [find<HTMLInputElement>('input', section), find('.error', section)];
    setText(find('.name', section), t(`${type}List`));
    setText(find('.explained', section), t(`${type}ListExplained`));
    input.ariaLabel = t(`${type}ListAdd`);

    find('form', section).addEventListener('submit', (event) => {
      event.preventDefault();
      const entries = input.value.split(SEPARATORS).filter(Boolean);
      const bad = entries.find((entry) => !isSite(entry));
      setText(error, bad ? t('notASite', bad) : '');
      input.ariaInvalid = String(Boolean(bad));
      if (bad) return error.scrollIntoView({ block: 'nearest' });
      for (const site of entries) send({ type, site });
      input.value = '';
    });

    function siteView(site: string): View<string> {
      const element = listItem('site');
      const remove = find('button', element);
      setText(find('span', element), site);
      remove.ariaLabel = t('removeSite', site);
      remove.addEventListener('click', () => {
        send({ type: 'forget', site });
        input.focus();
      });
      return { element, update() {} };
    }

    const show = keyedList(find('ul', section), (site) => site, siteView);
    return (status) => {
      setText(find('.value', section), String(status[type].length));
      show(status[type]);
    };
  };
}

export const profile: Section = (send) => {
  const section = find('#profile');
  const input = find<HTMLInputElement>('input', section);
  input.maxLength = MAX_PROFILE_NAME;
  find('form', section).addEventListener('submit', (event) => {
    event.preventDefault();
    send({ type: 'rename', name: input.value });
  });
  return (status) => {
    setText(find('.value', section), status.profile);
    // The default shows only until the user types, so an update never takes their text away.
    input.defaultValue = status.profile;
  };
};
