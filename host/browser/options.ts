import { basename } from 'node:path';
import * as z from 'zod';
import { STORE_EXTENSION_IDS } from '../../shared/identity.ts';
import { siteOf } from '../../shared/sites.ts';
import { pathSchema } from './user-file.ts';

export const siteListSchema = z.array(
  z.string().transform((entry, context) => {
    const site = siteOf(entry);
    if (!site) context.addIssue(`${JSON.stringify(entry)} is not a site; write a host such as example.com`);
    return site ?? z.NEVER;
  }),
);

/** Chrome lays out nothing useful below this, and cannot draw a picture above it. */
const viewportSide = z.int().min(100).max(16_384);

/** The settings that say which browser a session uses. */
export const browserSettingsSchema = z.object({
  mode: z.enum(['launch', 'attach']).default('launch').describe('Start a dedicated browser, or use your own'),
  headless: z.boolean().optional().describe('Launch without a window; the default where there is no display'),
  executablePath: pathSchema.default('').describe('The browser to launch; found by itself when empty'),
  channel: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^((chrome|msedge)(-(beta|dev|canary))?|chromium|brave|)$/, 'use chrome, msedge, chromium or brave')
    .default('chrome')
    .describe('The browser to prefer if several are installed: chrome, msedge, chromium, brave, chrome-beta…'),
  viewportWidth: viewportSide.optional().describe('The width of pages in a launched browser; 1280 if headless'),
  viewportHeight: viewportSide.optional().describe('The height of pages in a launched browser; 720 if headless'),
  userDataDir: pathSchema.default('').describe('The profile folder to launch with; one per session when empty'),
  profile: z.string().default('').describe('The attached profile to use, by the name in its popup'),
  cdpEndpoint: z.string().default('').describe('Attach through the debugging address of a local Chrome'),
  attachSharing: z
    .enum(['exclusive', 'shared'])
    .default('exclusive')
    .describe('Whether one client process may hold several attached sessions'),
  allowSites: siteListSchema
    .default([])
    .describe('Hosts that need no approval in attach mode, with their subdomains; a written scheme or port counts'),
  blockSites: siteListSchema.default([]).describe('Hosts that are never read or operated, with their subdomains'),
  storeExtensionIds: z
    .array(
      z
        .string()
        .trim()
        .regex(/^[a-p]{32}$/, 'use the 32 letters of the ID on chrome://extensions'),
    )
    .default(STORE_EXTENSION_IDS)
    .describe("For install: the extension's IDs in stores, which the host accepts beside the unpacked one"),
  requestTimeoutMs: z
    .int()
    .min(1000)
    .max(2 ** 31 - 1)
    .default(180_000)
    .describe('The longest wait for the answer to one call'),
});
export type BrowserSettings = z.infer<typeof browserSettingsSchema>;

/** A debugging address can only be that of a browser that already runs, so giving one means attach mode. */
export function attaches({ mode, cdpEndpoint }: BrowserSettings): boolean {
  return mode === 'attach' || cdpEndpoint !== '';
}

/** The size that a launched browser gives its pages. Undefined leaves it to the window. */
export function viewportOf(
  { viewportWidth, viewportHeight }: BrowserSettings,
  headless: boolean,
): { width: number; height: number } | undefined {
  if (!headless && viewportWidth === undefined && viewportHeight === undefined) return undefined;
  return { width: viewportWidth ?? 1280, height: viewportHeight ?? 720 };
}

export interface SessionIdentity {
  /** A later client that gives the same name picks the session up. */
  name: string;
  /** What the user sees in the popup and on the tab group. */
  label: string;
  /** How long the browser or tabs outlive the last client. */
  lingerMs: number;
  /** A launched profile is deleted when the session closes; that of an `exclusive` one, when its process lets go. */
  temporary: boolean;
  /** No other exclusive client may use the name until this process lets go of it, or ends. */
  exclusive?: boolean;
  /** The client can show the page and pass a person's input to it, so HAND_OVER works with no window. */
  hasPanel?: boolean;
  /** The client's working folder. */
  folder?: string;
  /** The name was not chosen, so a live session that has it from an unrelated folder is somebody else's. */
  keptToFolder?: boolean;
}

/** Tells sessions apart for the user: `work · CLI · shop`. No part is translated, so none is a word. */
export function labelOf({ name, client, folder }: { name?: string; client: string; folder: string }): string {
  return [name, client, basename(folder)].filter(Boolean).join(' · ');
}
