import { labelOf } from '../host/browser/options.ts';
import type { Settings } from '../host/tools/settings.ts';
import { Activity } from './activity.ts';
import { hasWebHalf } from './adapter/channel.ts';
import type { Agent, Context } from './adapter/dsh.ts';
import { noticeFor } from './adapter/messages.ts';
import { endsWhenIdle } from './adapter/subagents.ts';
import { directoryOf } from './adapter/workspace.ts';
import { Subagent } from './delegation/subagent.ts';
import { LivePage } from './live-page.ts';
import { OwnedBrowser } from './owned-browser.ts';

/** Long enough for a DSH that was killed to start again and adopt the browser. */
const LINGER_MS = 60_000;

/** All that one live DSH agent owns: its browser, and the subagent that works in it. */
export class Conversation {
  readonly agent: Agent;
  readonly browser: OwnedBrowser;
  readonly live: LivePage;
  readonly subagent: Subagent;
  readonly activity = new Activity();
  /** Nothing can wake the agent once it idles, so its tasks must finish inside the call. */
  readonly shortLived: boolean;

  constructor(ctx: Context, agent: Agent, settings: () => Settings, predecessor?: Conversation) {
    this.agent = agent;
    this.shortLived = endsWhenIdle(ctx, agent);
    const identity = {
      name: `dsh-${agent.id}`,
      label: labelOf({ name: agent.id.slice(-4), client: 'DSH', folder: directoryOf(ctx, agent) }),
      lingerMs: LINGER_MS,
      temporary: this.shortLived,
      hasPanel: hasWebHalf(ctx),
    };
    this.browser = new OwnedBrowser(identity, predecessor?.browser);
    this.live = new LivePage(this.browser, this.activity);
    this.subagent = new Subagent({ parent: agent, settings });
  }

  get working(): boolean {
    return this.subagent.task.working || this.browser.busy;
  }

  /** Where the agent is, for the conversation's model. Where the user has gone since is not told. */
  pageLine(): string | undefined {
    const waiting = this.live.withUser ? ' The user has the browser now, and the agent waits for them.' : '';
    const line = this.activity.pageLine();
    return line && line + waiting;
  }

  /** Stops whoever is using the browser, and says whether anyone was. The page stays as it is. */
  async stopForUser(): Promise<boolean> {
    if (!this.working) return false;
    if (this.subagent.task.working) {
      // The subagent's end wakes the conversation, which would otherwise take it for a fault and try again.
      const text = 'The user stopped the browser task. Do not restart it unasked.';
      this.agent.inject(noticeFor(this.agent, 'Browser task stopped', text));
      await this.subagent.stop('user');
    } else this.agent.cancel({ kind: 'user' });
    // What a stopped task asked for is void, and must not hold up the next.
    if (this.live.withUser && this.live.status?.ask) await this.live.withdrawAsk();
    return true;
  }

  /** DSH keeps a conversation loaded until it quits, and the native toolset has no tool that closes a browser. */
  async closeForUser(): Promise<void> {
    await this.stopForUser();
    await this.browser.close();
    this.activity.closed();
  }

  async end(): Promise<void> {
    this.subagent.progress.reset();
    this.subagent.task.wake('unloaded');
    // The browser starts to close first, since the child may be waiting on it.
    await Promise.all([this.browser.end(), this.subagent.stop('parent')]);
  }
}
