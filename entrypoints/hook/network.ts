// Marks the requests and messages that input leads to, apart from those that a page sends by itself.
import { OWN_REQUEST, WORK_EVENTS } from '../../shared/hook-work.ts';
import { SETTLE_MS } from '../../shared/limits.ts';
import { dispatchEvent, Event, Reflect, setTimeout } from './builtins.ts';
import { isInChain, owe, settle } from './chain.ts';

let lastMessage = 0;

const named = { [OWN_REQUEST]: (send: () => unknown): unknown => send() };

function markRequests(holder: object, method: string): void {
  const mark: ProxyHandler<() => unknown> = {
    apply(original, self, args) {
      const send = (): unknown => Reflect.apply(original, self, args);
      return isInChain() ? named[OWN_REQUEST](send) : send();
    },
  };
  Reflect.set(holder, method, new Proxy(Reflect.get(holder, method), mark));
}

/** The next message from the other side is taken for the answer. */
function awaitAnswers(holder: object, method: string, onSent?: () => void): void {
  const follow: ProxyHandler<() => void> = {
    apply(original, other: EventTarget, args) {
      Reflect.apply(original, other, args);
      if (!isInChain()) return;
      const name = `answer${++lastMessage}`;
      owe(name, 'late');
      onSent?.();
      other.addEventListener('message', () => settle(name), { once: true });
      setTimeout(() => settle(name), SETTLE_MS);
    },
  };
  Reflect.set(holder, method, new Proxy(Reflect.get(holder, method), follow));
}

export function watchNetwork(): void {
  markRequests(window, 'fetch');
  markRequests(XMLHttpRequest.prototype, 'send');
  awaitAnswers(WebSocket.prototype, 'send', () => dispatchEvent(new Event(WORK_EVENTS.message)));
  awaitAnswers(Worker.prototype, 'postMessage');
}
