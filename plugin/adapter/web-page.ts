// The web half's side of the adapter: where DSH's page takes a panel and a form, and how it reaches the host.
import type { ComponentType } from 'react';
import { PACKAGE_NAME, ROW_ID } from '../names.ts';
import { type Answer, type Ask, CHANNEL, FormRefusal, SHARED_CHANNEL, SHARED_ENDPOINT } from '../web/protocol.ts';
import type { Dispose } from './dsh.ts';

const SIDEBAR_TAB = `${ROW_ID}/inspector`;
const SIDEBAR_KIND = 'browser-use';

/** After DSH's own tabs and sections. */
const ORDER = 40;

export interface PageContext {
  effect(start: () => Dispose): Dispose;
  /** In 0.2. It opens a tab, or brings it forward, and throws with no conversation on screen. */
  get(name: 'sidebarRight'): { openTab(kind: string): unknown } | undefined;
  inject(names: string[], run: (ctx: PageContext) => void): unknown;
  slots: {
    inject(name: string, register: () => Dispose): Dispose;
    register(options: { name: string; [option: string]: unknown }, component: unknown): Dispose;
  };
  locale: { getSnapshot(): { active: string }; subscribe(onChange: () => void): () => void };
  connection: {
    rpc: {
      call(
        channel: string,
        endpoint: string,
        payload: unknown,
      ): Promise<{ ok: true; value: unknown } | { ok: false; error: { message: string } }>;
    };
  };
  sidebarRightTabs: { register(tab: object): Dispose };
}

/** A slot that this DSH does not have never mounts, so those of every release can be offered. */
function mount(ctx: PageContext, name: string, options: object, component: unknown): void {
  ctx.effect(() => ctx.slots.inject(name, () => ctx.slots.register({ name, ...options }, component)));
}

interface PanelViews {
  Panel: ComponentType<{ sessionId: string }>;
  /** The tab's name. DSH saves `title()` when the tab opens, so that would not follow the language. */
  Title: ComponentType;
  /** Stands in the conversation's header, whichever tab is shown. */
  TaskControl: ComponentType<{ sessionId: string }>;
}

export function mountPanel(
  ctx: PageContext,
  { Panel, Title, TaskControl }: PanelViews,
  title: () => string,
  description: () => string,
): void {
  mount(ctx, 'conversation.view', { id: 'tabhand', order: ORDER, label: title }, Panel);
  mount(ctx, 'conversation.session.header.actions', { id: 'tabhand', order: ORDER }, TaskControl);
  ctx.inject(['sidebarRightTabs'], (sidebar) => {
    const guide = [{ id: 'open', order: ORDER, title, description }];
    const tab = { id: SIDEBAR_TAB, kind: SIDEBAR_KIND, priority: 'extension', title, guide };
    sidebar.effect(() => sidebar.sidebarRightTabs.register(tab));
    mount(sidebar, 'sidebar.right.pane.tab', { key: SIDEBAR_TAB }, Panel);
    mount(sidebar, 'sidebar.right.pane.tab.title', { key: SIDEBAR_TAB }, Title);
  });
}

/** Shows the panel beside the chat, where DSH has a sidebar. */
export function showInSidebar(ctx: PageContext): void {
  try {
    ctx.get('sidebarRight')?.openTab(SIDEBAR_KIND);
  } catch {
    // The user has left the conversation meanwhile.
  }
}

interface FormViews {
  /** The form under a heading. */
  Section: ComponentType;
  /** The form in a card, for the Plugins page before 0.1.7. */
  Card: ComponentType;
  /** The bare form. The later Plugins page also asks it for a summary, with another `view` than `page`. */
  Form: ComponentType<{ view?: string }>;
}

export function mountForm(ctx: PageContext, { Section, Card, Form }: FormViews, title: () => string): void {
  mount(ctx, 'settings.section', { id: 'tabhand', order: ORDER, label: title }, Section);
  mount(ctx, 'settings.plugin.item', { key: ROW_ID }, Card);
  mount(ctx, 'plugins.row.config', { key: `${PACKAGE_NAME}#${ROW_ID}` }, Form);
  mount(ctx, 'plugins.bundle.config', { key: PACKAGE_NAME }, Form);
}

/** The host serves one of two channels. A greeting finds which, so that no real request is ever sent twice. */
export function connectToHost({ connection }: PageContext): Ask {
  let found: [channel: string, endpoint: string] | undefined;

  async function send([channel, endpoint]: [string, string], payload: object): Promise<unknown> {
    const result = await connection.rpc.call(channel, endpoint, payload);
    if (!result.ok) throw new Error(result.error.message);
    const answer = result.value as Answer;
    if ('error' in answer) throw answer.reason ? new FormRefusal(answer.reason) : new Error(answer.error);
    return answer.reply;
  }

  async function greet(route: [string, string]): Promise<[string, string]> {
    await send(route, { name: 'hello' });
    return route;
  }

  return async (name, request) => {
    found ??= await greet([CHANNEL, 'call']).catch(() => greet([SHARED_CHANNEL, SHARED_ENDPOINT]));
    return send(found, { name, ...request }) as never;
  };
}
