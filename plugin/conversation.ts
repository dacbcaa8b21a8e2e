import { labelOf } from '../host/browser/options.ts';
import type { Settings } from '../host/tools/settings.ts';
import { Activity } from './activity.ts';
import type { Agent, Context } from './adapter/dsh.ts';
import { noticeFor } from './adapter/messages.ts';
import { endsWhenIdle } from './adapter/subagents.ts';
import { directoryOf } from './adapter/workspace.ts';
import { Subagent } from './delegation/subagent.ts';
import { OwnedBrowser } from './owned-browser.ts';
import type { Picture } from './web/protocol.ts';

/** Long enough for a DSH that was killed to start again and adopt the browser. */
const LINGER_MS = 60_000;

/** All that one live DSH agent owns: its browser, and the subagent that works in it. */
export class Conversation {
  readonly agent: Agent;
  readonly browser: OwnedBrowser;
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
    };
    this.browser = new OwnedBrowser(identity, predecessor?.browser);
    this.subagent = new Subagent({ parent: agent, settings });
  }

  get working(): boolean {
    return this.subagent.task.working || this.browser.busy;
  }

  /** Asking for one is also how the panel learns that the user has closed the window. */
  async picture(): Promise<Picture> {
    const { open, table } = this.activity;
    if (!open) return {};
    const picture = await this.browser.picture();
    if (table !== this.activity.table) return picture;
    if (picture.url) this.activity.seeAddress(picture.url);
    else if (!picture.fault) this.activity.forgetPage();
    return picture;
  }

  /** Stops whoever is using the browser, and says whether anyone was. The page stays as it is. */
  async stopForUser(): Promise<boolean> {
    if (!this.working) return false;
    if (!this.subagent.task.working) {
      this.agent.cancel({ kind: 'user' });
      return true;
    }
    // The subagent's end wakes the conversation, which would otherwise take it for a fault and try again.
    const text = 'The user stopped the browser task. Do not restart it unasked.';
    this.agent.inject(noticeFor(this.agent, 'Browser task stopped', text));
    await this.subagent.stop('user');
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
