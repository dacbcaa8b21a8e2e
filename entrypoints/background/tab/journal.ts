// A tab's console messages and requests.
import type { Protocol } from 'devtools-protocol';
import { type ConsoleMessage, hasFailed, isError, type RequestRecord } from '../../../shared/journal.ts';
import type { Result } from '../../../shared/methods.ts';
import { oneLine } from '../../../shared/text.ts';

/** Of each kind. Older entries are dropped, so that a chatty page costs fixed memory. */
const MAX_ENTRIES = 1000;
const MAX_TEXT = 400;

interface Entry<T> {
  record: T;
  /** The address of the page that it came from, for the site check. */
  page: string;
  /** How many pages the tab had shown by then. */
  document: number;
  drained: boolean;
}

function describe({
  value,
  unserializableValue,
  description,
  preview,
  type,
  subtype,
}: Protocol.Runtime.RemoteObject): string {
  if (value !== undefined) return String(value);
  if (!preview || (subtype && subtype !== 'array')) return unserializableValue ?? description ?? type;
  const parts = preview.properties.map((property) =>
    subtype ? property.value : `${property.name}: ${property.value}`,
  );
  return subtype ? `[${parts.join(', ')}]` : `{${parts.join(', ')}}`;
}

/** The entry to give up for a new one: the oldest that was shown, else the oldest that is no fault, else the oldest. */
function leastMissed<T>(entries: Entry<T>[], isFault: (record: T) => boolean): number {
  const shown = entries.findIndex(({ drained }) => drained);
  // The newest is never the one, or a journal full of faults would take nothing else.
  const plain = (): number => entries.findIndex(({ record }, index) => index < entries.length - 1 && !isFault(record));
  return shown >= 0 ? shown : Math.max(plain(), 0);
}

export class Journal {
  readonly messages: Entry<ConsoleMessage>[] = [];
  /** By request ID, oldest first. */
  readonly requests = new Map<string, Entry<RequestRecord>>();
  document = 0;
  private lastNumber = 0;
  private dropped = { messages: 0, requests: 0, failedRequests: 0 };
  /** The origin of each script context, by debugger session and context ID. */
  private readonly origins = new Map<string, string>();

  contextCreated({ id, origin }: Protocol.Runtime.ExecutionContextDescription, sessionId = ''): void {
    this.origins.set(`${sessionId}/${id}`, origin);
    if (this.origins.size > MAX_ENTRIES) this.origins.delete(this.origins.keys().next().value ?? '');
  }

  contextDestroyed(id: number, sessionId = ''): void {
    this.origins.delete(`${sessionId}/${id}`);
  }

  contextsCleared(sessionId = ''): void {
    for (const key of this.origins.keys()) if (key.startsWith(`${sessionId}/`)) this.origins.delete(key);
  }

  /** The live script contexts of one origin, in all frames. */
  contextsOf(origin: string): { contextId: number; sessionId: string | undefined }[] {
    return Array.from(this.origins)
      .filter(([, known]) => known === origin)
      .map(([key]) => key.split('/'))
      .map(([sessionId, id]) => ({ contextId: Number(id), sessionId: sessionId || undefined }));
  }

  logged({ type, args, executionContextId }: Protocol.Runtime.ConsoleAPICalledEvent, sessionId?: string): void {
    this.addMessage(type, args.map(describe).join(' '), executionContextId, sessionId);
  }

  threw({ exception, text, executionContextId }: Protocol.Runtime.ExceptionDetails, sessionId?: string): void {
    this.addMessage('exception', exception ? describe(exception) : text, executionContextId, sessionId);
  }

  requestStarted({
    requestId,
    request,
    type = 'Other',
    documentURL,
    redirectResponse,
  }: Protocol.Network.RequestWillBeSentEvent): void {
    if (!/^https?:/.test(request.url)) return;
    const redirected = this.requests.get(requestId);
    if (redirected && redirectResponse) {
      redirected.record.status = redirectResponse.status;
      this.requests.delete(requestId);
      this.requests.set(crypto.randomUUID(), redirected);
    }
    const record = {
      number: ++this.lastNumber,
      method: oneLine(request.method, 20),
      url: oneLine(request.url, MAX_TEXT),
      type: type.toLowerCase(),
    };
    this.requests.set(requestId, { record, page: documentURL, document: this.document, drained: false });
    if (this.requests.size <= MAX_ENTRIES) return;
    const [id, lost] = Array.from(this.requests)[leastMissed(Array.from(this.requests.values()), hasFailed)] ?? [];
    this.requests.delete(id ?? '');
    if (!lost || lost.drained) return;
    this.dropped.requests++;
    if (hasFailed(lost.record)) this.dropped.failedRequests++;
  }

  /** The request of that number, with the ID by which Chrome knows it. */
  request(number: number): (Entry<RequestRecord> & { requestId: string }) | undefined {
    const found = Array.from(this.requests).find(([, { record }]) => record.number === number);
    return found && { ...found[1], requestId: found[0] };
  }

  /** Whether the current page has had a form answered at that address. */
  wasPosted(address: string): boolean {
    const url = oneLine(address.split('#')[0] ?? '', MAX_TEXT);
    return this.list(() => true, false).requests.some(
      (request) => request.type === 'document' && request.method === 'POST' && request.url === url,
    );
  }

  requestAnswered(requestId: string, answer: { status: number } | { error: string }): void {
    const entry = this.requests.get(requestId);
    // Chrome reports a body that the page left unread as aborted.
    if (!entry || ('error' in answer && entry.record.status !== undefined)) return;
    Object.assign(entry.record, answer);
    entry.drained = false;
  }

  /** A page's own request comes before it, and belongs to it. */
  documentReplaced(requestId: string): void {
    this.document++;
    const own = this.requests.get(requestId);
    if (own) own.document = this.document;
  }

  /** What has come since the last time, from the pages that pass the test. */
  drain(allowed: (page: string) => boolean): Omit<Result<'console'>, 'url'> {
    const take = <T>(entries: Entry<T>[]): T[] => {
      const fresh = entries.filter(({ drained, page }) => !drained && allowed(page));
      for (const entry of fresh) entry.drained = true;
      return fresh.map(({ record }) => record);
    };
    const { dropped } = this;
    this.dropped = { messages: 0, requests: 0, failedRequests: 0 };
    return { messages: take(this.messages), requests: take(Array.from(this.requests.values())), dropped };
  }

  /** All that the current page has brought, and with `preserved` what earlier ones did. */
  list(allowed: (page: string) => boolean, preserved: boolean): ReturnType<Journal['drain']> {
    const pick = <T>(entries: Entry<T>[]): T[] =>
      entries
        .filter(({ document, page }) => (preserved || document === this.document) && allowed(page))
        .map(({ record }) => record);
    return { messages: pick(this.messages), requests: pick(Array.from(this.requests.values())) };
  }

  private addMessage(level: string, text: string, contextId: number | undefined, sessionId = ''): void {
    const page = this.origins.get(`${sessionId}/${contextId}`) ?? '';
    if (page.startsWith('chrome-extension:')) return;
    const record = { level, text: oneLine(text.slice(0, MAX_TEXT * 4), MAX_TEXT) };
    if (this.messages.push({ record, page, document: this.document, drained: false }) <= MAX_ENTRIES) return;
    const [lost] = this.messages.splice(leastMissed(this.messages, isError), 1);
    if (!lost?.drained) this.dropped.messages++;
  }
}
