// The way to the service worker for what the page script says unasked.
import type { PageNews } from '../../../shared/page-api.ts';

let send: ((news: PageNews) => void) | undefined;

/** With undefined, the worker has let go of this page. */
export function setWorker(listener: typeof send): void {
  send = listener;
}

export function isWorkerThere(): boolean {
  return send !== undefined;
}

export function tellWorker(news: PageNews): void {
  send?.(news);
}
