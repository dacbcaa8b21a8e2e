// What the service worker tells the popup, and what the user can ask for there.
import * as z from 'zod';
import type { SessionState } from './panel.ts';

export const POPUP_PORT = 'popup';

/** It is typed after --profile, and shown in one line of an error. */
export const MAX_PROFILE_NAME = 40;

/** A step or a call as the user sees it. It never holds what was typed. */
export const recentStepSchema = z.object({
  /** An operation such as `CLICK`, or a method such as `open`. */
  action: z.string(),
  /** The target's label, or the site that was opened. */
  subject: z.string().optional(),
  outcome: z.enum(['done', 'declined', 'unknown']),
  at: z.number(),
});
export type RecentStep = z.infer<typeof recentStepSchema>;

export const siteRequestSchema = z.object({ site: z.string(), asker: z.string() });
export type SiteRequest = z.infer<typeof siteRequestSchema>;

/** The state of the link to the bridge. All after the first two need the user. */
export type Link = 'connected' | 'connecting' | 'missing' | 'forbidden' | 'failing' | 'mismatched';

export interface TabStatus {
  id: number;
  title: string;
  host: string;
}

export interface SessionStatus {
  name: string;
  label: string;
  /** That of its tab group. */
  color: string;
  state: SessionState;
  /** What the agent has asked the user to do. */
  ask?: string;
  page: TabStatus | undefined;
  tabs: { id: number; shared: boolean }[];
  /** Oldest first. */
  steps: RecentStep[];
}

export interface Status {
  link: Link;
  paused: boolean;
  profile: string;
  requests: SiteRequest[];
  sessions: SessionStatus[];
  /** The tab that waits for the next session. */
  offeredTab: number | undefined;
  allow: string[];
  block: string[];
}

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['pause', 'resume']) }),
  z.object({ type: z.enum(['stop', 'handBack']), session: z.string() }),
  z.object({ type: z.literal('allowAgain'), session: z.string() }),
  /** With no session, the tab goes to the next one that starts. */
  z.object({ type: z.literal('share'), tab: z.int(), session: z.string().optional() }),
  z.object({ type: z.literal('unshare'), tab: z.int() }),
  z.object({ type: z.enum(['allow', 'block', 'forget', 'dismiss']), site: z.string() }),
  z.object({ type: z.literal('rename'), name: z.string() }),
]);
export type Command = z.infer<typeof commandSchema>;
