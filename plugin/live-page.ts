import { isKind } from '../shared/errors.ts';
import type { Params, Result } from '../shared/methods.ts';
import type { UserInput } from '../shared/panel.ts';
import type { Activity } from './activity.ts';
import type { OwnedBrowser } from './owned-browser.ts';

/** The user's side of a conversation's browser. Nothing that passes here reaches a model or a log. */
export class LivePage {
  /** As the browser last said. Undefined while it has no page. */
  status: Omit<Result<'watch'>, 'screen'> | undefined;
  /** Counts the times that the user chose, on a card, to work in the page. DSH's page then opens it. */
  summons = 0;
  readonly #browser: OwnedBrowser;
  readonly #activity: Activity;
  #refreshing: Promise<unknown> | undefined;

  constructor(browser: OwnedBrowser, activity: Activity) {
    this.#browser = browser;
    this.#activity = activity;
  }

  get withUser(): boolean {
    return this.#activity.held && this.status?.state === 'held';
  }

  /** This is also how the plugin learns that the user has closed the tab or the window. */
  async watch(params: Params<'watch'>): Promise<Result<'watch'> | undefined> {
    const { open, table } = this.#activity;
    // A goal may work in a page, and hand it over, before its call has reported one.
    const mayHavePage = this.#activity.held || this.#browser.busy;
    const seen = mayHavePage ? await this.#browser.forUser('watch', params).catch(ignoreAbsence) : undefined;
    this.status = seen && { state: seen.state, ask: seen.ask, page: seen.page, tabs: seen.tabs };
    if (seen?.page) this.#activity.held = this.#activity.open = true;
    else if (open && table === this.#activity.table) this.#activity.forgetPage();
    return seen;
  }

  /** Renews `status` without recording the page. Viewers share one request. */
  refresh(): Promise<unknown> {
    return (this.#refreshing ??= this.watch({ blind: true })
      .catch(() => undefined)
      .finally(() => (this.#refreshing = undefined)));
  }

  async hold(held: boolean): Promise<void> {
    await this.#browser.forUser('hold', { held });
    await this.watch({ blind: true });
  }

  /** Ends a hold that the agent asked for, without counting it as answered. */
  async withdrawAsk(): Promise<void> {
    await this.#browser.forUser('hold', { held: false, withdrawn: true });
    await this.watch({ blind: true });
  }

  async give(inputs: UserInput[]): Promise<void> {
    await this.#browser.forUser('userInput', { inputs });
  }
}

function ignoreAbsence(error: unknown): undefined {
  if (isKind(error, 'no_session', 'no_browser', 'cancelled')) return undefined;
  throw error;
}
