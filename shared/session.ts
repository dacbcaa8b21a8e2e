// The requests about a session itself and its tabs.
import * as z from 'zod';
import { eventSchema } from './outcome.ts';
import { panelMethods } from './panel.ts';

/** A call waits this long for its files, and so answers within the 60 s that MCP clients allow by default. */
export const DOWNLOAD_MS = 45_000;

export const sessionOptionsSchema = z.object({
  /** What the user sees in the popup and on the tab group. */
  label: z.string(),
  /** In `attach` mode the browser is the user's own, so sites need approval and tabs stay in the background. */
  mode: z.enum(['launch', 'attach']),
  allowSites: z.array(z.string()),
  blockSites: z.array(z.string()),
  /** In attach mode, how long the session's tabs outlive its last client. */
  lingerMs: z.number(),
  /** Observations are numbered above this, so that a call meant for a browser that has gone cannot fit a new one. */
  lastObservation: z.int(),
  viewport: z.object({ width: z.int(), height: z.int() }).optional(),
  /** The client can show the page to a person, and pass on their input. */
  hasPanel: z.boolean().optional(),
});
export type SessionOptions = z.infer<typeof sessionOptionsSchema>;

export const tabInfoSchema = z.object({ id: z.int(), title: z.string(), url: z.string(), current: z.boolean() });
export type TabInfo = z.infer<typeof tabInfoSchema>;

const nothing = z.object({});

/** The current tab has unsaved changes, and its dialog asks whether to discard them. */
const asks = z.boolean().optional();

export const sessionMethods = {
  ...panelMethods,
  /** Sent first on every connection. Creates the session, or picks it up by name. Opens nothing. */
  join: { params: sessionOptionsSchema, result: z.object({ tabs: z.int() }) },
  /** A round trip that needs no session. */
  ping: { params: nothing, result: z.object({ extensionVersion: z.string() }) },
  /** Records the answer that a person gave to the client's own question. No tool exposes it. */
  answerSite: { params: z.object({ site: z.string(), allow: z.boolean() }), result: nothing },
  /** Resolves once the user has allowed or blocked the site in the popup, or with false after a while. */
  awaitSite: { params: z.object({ site: z.string() }), result: z.object({ answered: z.boolean() }) },
  tabs: {
    params: z.object({ action: z.enum(['list', 'select', 'close']), tab: z.int().optional() }),
    result: z.object({ tabs: z.array(tabInfoSchema), events: z.array(eventSchema), asks }),
  },
  /** Keeps a client's unfinished run with the session, off the disk, and gives back the one that it replaces. */
  memo: { params: z.object({ base64: z.string() }), result: z.object({ base64: z.string() }) },
  /** Ends the session, and closes the tabs that it opened. */
  close: {
    params: z.object({
      /** An agent is there to answer for unsaved changes. Otherwise their tab is left to the user. */
      mayAsk: z.boolean().optional(),
      /** How long running downloads may take. */
      waitMs: z.int().optional(),
      /** The session's name is never used again, so a Stop need not be remembered. */
      forGood: z.boolean().optional(),
    }),
    result: z.object({ events: z.array(eventSchema), asks }),
  },
};
