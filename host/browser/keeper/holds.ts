// Which sessions want the browser. There are several only when they were given the same userDataDir.
import type { Socket } from 'node:net';
import type { Hold } from './messages.ts';

/** Node's timers fire at once when given more. */
const MAX_TIMER_MS = 2 ** 31 - 1;

interface Holder {
  clients: Set<Socket>;
  linger?: NodeJS.Timeout;
}

export class Holds {
  private readonly sessions = new Map<string, Holder>();
  private readonly onLastRelease: () => void;

  constructor(onLastRelease: () => void) {
    this.onLastRelease = onLastRelease;
  }

  /** With no client, the session lingers from now. */
  add({ session, lingerMs }: Hold, client?: Socket): void {
    const holder = this.sessions.get(session) ?? { clients: new Set() };
    this.sessions.set(session, holder);
    clearTimeout(holder.linger);
    const lingerIfAlone = (): void => {
      if (holder.clients.size > 0 || this.sessions.get(session) !== holder) return;
      holder.linger = setTimeout(() => this.release(session), Math.min(lingerMs, MAX_TIMER_MS));
    };
    if (!client) return lingerIfAlone();

    holder.clients.add(client);
    client.once('close', () => {
      holder.clients.delete(client);
      lingerIfAlone();
    });
  }

  release(session: string): void {
    clearTimeout(this.sessions.get(session)?.linger);
    this.sessions.delete(session);
    if (this.sessions.size === 0) this.onLastRelease();
  }
}
