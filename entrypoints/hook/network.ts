// Marks the requests and WebSocket messages that input leads to, apart from those that a page sends by itself.
import { OWN_REQUEST, WORK_EVENTS } from '../../shared/hook-work.ts';
import { SETTLE_MS } from '../../shared/limits.ts';
import { isInChain, owe, settle } from './chain.ts';

const { setTimeout } = window;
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

export function watchNetwork(): void {
  markRequests(window, 'fetch');
  markRequests(XMLHttpRequest.prototype, 'send');
  WebSocket.prototype.send = new Proxy(WebSocket.prototype.send, {
    apply(original, socket: WebSocket, args) {
      Reflect.apply(original, socket, args);
      if (!isInChain()) return;
      const name = `answer${++lastMessage}`;
      owe(name, 'late');
      dispatchEvent(new Event(WORK_EVENTS.message));
      socket.addEventListener('message', () => settle(name), { once: true });
      setTimeout(() => settle(name), SETTLE_MS);
    },
  });
}
