// What a tab's pages have announced since the last result, kept short however much they say.
import type { PageAlert } from '../../../shared/alerts.ts';
import type { PageEvent } from '../../../shared/outcome.ts';
import { isPaused } from '../consent/pause.ts';
import { objectionTo } from '../consent/sites.ts';
import type { Frame } from './frame.ts';
import type { Tab } from './tab.ts';

/** A region that has said more than this between two results is a feed, and only its latest words are given. */
const MAX_FROM_ONE = 3;

/** More than a form has faults worth mending at once. The others are counted. */
const MAX_ALERTS = 8;
const MAX_SOURCES = 200;

interface Heard {
  alerts: PageAlert[];
  isFeed: boolean;
}

const heardIn = new WeakMap<Tab, Map<string, Heard>>();

export function noteAlert({ tab, documentId, lineage }: Frame, alert: PageAlert): void {
  if (isPaused() || lineage.some(({ url }) => objectionTo(url, tab.scope.options))) return;
  const sources = heardIn.get(tab) ?? new Map<string, Heard>();
  const key = `${documentId} ${alert.source}`;
  const known = sources.get(key);
  if (!known && (alert.ticks || sources.size >= MAX_SOURCES)) return;
  const alerts = [...(known?.alerts ?? []), alert];
  const isFeed = alert.ticks || known?.isFeed === true || alerts.length > MAX_FROM_ONE;
  heardIn.set(tab, sources.set(key, { alerts: isFeed ? [alert] : alerts, isFeed }));
}

export function takeAlerts(tab: Tab): PageEvent[] {
  const heard = Array.from(heardIn.get(tab)?.values() ?? []).flatMap(({ alerts }) => alerts);
  heardIn.delete(tab);
  const alerts = Array.from(new Map(heard.map((alert) => [`${alert.field} ${alert.text}`, alert])).values());
  const events = alerts.slice(0, MAX_ALERTS).map(({ text, field }): PageEvent => ({ kind: 'alert', text, field }));
  const left = alerts.length - events.length;
  return left > 0 ? [...events, { kind: 'note', text: `The page announced ${left} more.` }] : events;
}
