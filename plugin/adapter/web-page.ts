// The web half's side of the adapter: where DSH's page takes a panel and a form, and how it reaches the host.
import type { ComponentType } from 'react';
import { PACKAGE_NAME, ROW_ID } from '../names.ts';
import { type Answer, type Ask, CHANNEL, SHARED_CHANNEL, SHARED_ENDPOINT } from '../web/protocol.ts';
import type { Dispose } from './dsh.ts';

const SIDEBAR_TAB = `${ROW_ID}/inspector`;

/** After DSH's own tabs and sections. */
const ORDER = 40;

export interface PageContext {
  effect(start: () => Dispose): Dispose;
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

export function mountPanel(
  ctx: PageContext,
  Panel: ComponentType<{ sessionId: string }>,
  title: () => string,
  description: () => string,
): void {
  mount(ctx, 'conversation.view', { id: 'tabhand', order: ORDER, label: title }, Panel);
  ctx.inject(['sidebarRightTabs'], (sidebar) => {
    const guide = [{ id: 'open', order: ORDER, title, description }];
    const tab = { id: SIDEBAR_TAB, kind: 'browser-use', priority: 'extension', title, guide };
    sidebar.effect(() => sidebar.sidebarRightTabs.register(tab));
    mount(sidebar, 'sidebar.right.pane.tab', { key: SIDEBAR_TAB }, Panel);
  });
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
    if ('error' in answer) throw new Error(answer.error);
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
