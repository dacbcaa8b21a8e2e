// The sites that agents wait to be let into.
import type { SiteRequest } from '../../shared/popup.ts';
import { find, keyedList, listItem, type Section, type Send, setText, t, type View } from './dom.ts';

/** A request that appears or moves under the pointer must not catch a click that was meant for something else. */
const STEADY_MS = 500;

function requestView({ site, asker }: SiteRequest, send: Send, isSteady: () => boolean): View<SiteRequest> {
  const element = listItem('request');
  setText(find('.site', element), site);
  setText(find('.asker', element), t('requestExplained', asker));
  for (const type of ['allow', 'block', 'dismiss'] as const) {
    const button = find(`.${type}`, element);
    button.ariaLabel = t(`${type}Site`, site);
    button.addEventListener('click', () => {
      if (type !== 'allow' || isSteady()) send({ type, site });
    });
  }
  return { element, update() {} };
}

export const requests: Section = (send) => {
  const section = find('#requests');
  let shown: string | undefined;
  let movedAt = -Infinity;
  const isSteady = (): boolean => performance.now() - movedAt > STEADY_MS;
  const show = keyedList<SiteRequest>(
    find('ul', section),
    ({ site }) => site,
    (request) => requestView(request, send, isSteady),
  );
  return (status) => {
    const sites = status.requests.map(({ site }) => site).join();
    if (shown !== undefined && sites !== shown) movedAt = performance.now();
    shown = sites;
    section.hidden = status.requests.length === 0;
    show(status.requests);
  };
};
