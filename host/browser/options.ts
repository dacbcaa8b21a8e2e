import { z } from 'zod';
import { siteOf } from '../../shared/sites.ts';

export const siteListSchema = z.array(
  z.string().transform((entry, context) => {
    const site = siteOf(entry);
    if (!site) context.addIssue(`${JSON.stringify(entry)} is not a site; write a host such as example.com`);
    return site ?? z.NEVER;
  }),
);

/** The settings that say which browser a session uses. */
export const browserSettingsSchema = z.object({
  mode: z.enum(['launch', 'attach']).default('launch').describe('Start a dedicated browser, or use your own'),
  headless: z.boolean().optional().describe('Launch without a window; the default where there is no display'),
  executablePath: z.string().default('').describe('The browser to launch; found by itself when empty'),
  userDataDir: z.string().default('').describe('The profile folder to launch with; one per session when empty'),
  profile: z.string().default('').describe('The attached profile to use, by the name in its popup'),
  cdpEndpoint: z.string().default('').describe('Attach through the debugging address of a local Chrome'),
  attachSharing: z
    .enum(['exclusive', 'shared'])
    .default('exclusive')
    .describe('Whether one client process may hold several attached sessions'),
  allowSites: siteListSchema.default([]).describe('Hosts that need no approval in attach mode, with their subdomains'),
  blockSites: siteListSchema.default([]).describe('Hosts that are never read or operated, with their subdomains'),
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

export interface SessionIdentity {
  /** A later client that gives the same name picks the session up. */
  name: string;
  /** What the user sees in the popup and on the tab group. */
  label: string;
  /** How long the browser or tabs outlive the last client. */
  lingerMs: number;
  /** A launched profile is deleted when the session closes. */
  temporary: boolean;
}
