// What a session keeps from its beginning: its browser, its site lists and its count of observations. They are stored
// in a file, since each command is a new process, and since they must outlast a browser that crashes.
import { existsSync, rmSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import * as z from 'zod';
import { TabhandError } from '../../../shared/errors.ts';
import { attachableFolder } from '../../bridge/address.ts';
import { bridgesNamed } from '../attach/attached.ts';
import { resolvePath, sessionKey, tabhandHome } from '../home.ts';
import { readJsonFile, writeWhole } from '../json-file.ts';
import { isListening } from '../keeper/socket.ts';
import { launchPlace } from '../launch/launch-place.ts';
import { readBridges } from '../link/bridges.ts';
import { attaches, type BrowserSettings, browserSettingsSchema, type SessionIdentity } from '../options.ts';
import { isHeld } from './holder.ts';

const termsSchema = z.object({
  browser: browserSettingsSchema.pick({ mode: true, profile: true, cdpEndpoint: true, userDataDir: true }),
  /** The profile that it is tied to. Until a request has run in the user's browser, only its blocks are fixed. */
  profileId: z.string().optional(),
  folder: z.string().optional(),
  allowSites: z.array(z.string()),
  blockSites: z.array(z.string()),
  lastObservation: z.int(),
});
export type Terms = z.infer<typeof termsSchema>;

const fileSchema = z.object({ version: z.literal(1), expiresAt: z.number(), terms: termsSchema });

interface Asker {
  settings: BrowserSettings;
  identity: SessionIdentity;
  /** The settings that must not be overruled by those that the session began with. */
  insistsOn: Partial<BrowserSettings>;
}

/** The terms of the live session of that name, else those that this process knows, else new ones. */
export async function termsFor(asker: Asker, known: Terms | undefined): Promise<Terms> {
  const fresh = newTerms(asker);
  const kept = (await storedTerms(asker.identity)) ?? known;
  if (!kept) return fresh;
  const blockSites = [...new Set([...kept.blockSites, ...fresh.blockSites])];
  const lastObservation = Math.max(kept.lastObservation, known?.lastObservation ?? 0);
  if (!kept.profileId) return { ...fresh, blockSites, lastObservation };

  const objection = await objectionTo(asker, kept);
  if (!objection) return { ...kept, blockSites, lastObservation };
  if (await browserRuns(kept, asker.identity)) throw objection;
  return { ...fresh, lastObservation };
}

export function storeTerms(identity: SessionIdentity, terms: Terms): void {
  const content = { version: 1, expiresAt: Date.now() + identity.lingerMs, terms };
  writeWhole(fileOf(identity), JSON.stringify(content), { mode: 0o600, fsync: false });
}

/** Keeps what another client has done meanwhile: added blocks, seen later observations, or closed the session. */
export function renewTerms(identity: SessionIdentity, terms: Terms): void {
  const stored = readJsonFile(fileSchema, fileOf(identity))?.terms;
  if (!stored) return;
  const lastObservation = Math.max(stored.lastObservation, terms.lastObservation);
  storeTerms(identity, { ...terms, blockSites: stored.blockSites, lastObservation });
}

export function forgetTerms(identity: SessionIdentity): void {
  rmSync(fileOf(identity), { force: true });
}

function fileOf({ name }: SessionIdentity): string {
  return join(tabhandHome(), 'sessions', `${sessionKey(name)}.json`);
}

async function storedTerms(identity: SessionIdentity): Promise<Terms | undefined> {
  const stored = readJsonFile(fileSchema, fileOf(identity));
  if (!stored || Date.now() < stored.expiresAt) return stored?.terms;
  const heldByAnother = !identity.exclusive && (await isHeld(tabhandHome(), sessionKey(identity.name)));
  const launchedRuns = stored.terms.browser.mode === 'launch' && (await browserRuns(stored.terms, identity));
  return heldByAnother || launchedRuns ? stored.terms : undefined;
}

function newTerms({ settings, identity }: Asker): Terms {
  const { profile, cdpEndpoint, userDataDir, allowSites, blockSites } = settings;
  const browser: Terms['browser'] = attaches(settings)
    ? { mode: 'attach', profile, cdpEndpoint, userDataDir: '' }
    : {
        mode: 'launch',
        profile: '',
        cdpEndpoint: '',
        userDataDir: userDataDir && resolvePath(userDataDir, process.cwd()),
      };
  return { browser, folder: identity.folder, allowSites, blockSites, lastObservation: 0 };
}

async function objectionTo(asker: Asker, kept: Terms): Promise<TabhandError | undefined> {
  const { name, folder, keptToFolder } = asker.identity;
  // Nobody could return to a folder that has gone, to close its session.
  if (keptToFolder && folder && kept.folder && !areRelated(folder, kept.folder) && existsSync(kept.folder)) {
    return new TabhandError(
      'browser_in_use',
      `The session "${name}" was opened from ${kept.folder}. Start one of your own with --session NAME, ` +
        `or use that one all the same with --session ${name}.`,
    );
  }
  const place = await placeIfOther(asker, kept);
  if (!place) return undefined;
  return new TabhandError(
    'browser_in_use',
    `The session "${name}" began ${place}, and stays there. Close it first, or start another with --session NAME.`,
  );
}

/** Where the session is, if that is not where the asker wants it. */
async function placeIfOther(asker: Asker, { browser, profileId }: Terms): Promise<string | undefined> {
  const { mode, profile, cdpEndpoint, userDataDir } = asker.insistsOn;
  if ((cdpEndpoint ? 'attach' : (mode ?? browser.mode)) !== browser.mode) return `in ${browser.mode} mode`;
  if (browser.mode === 'launch') {
    const isSame = !userDataDir || resolvePath(userDataDir, process.cwd()) === browser.userDataDir;
    return isSame ? undefined : `on ${browser.userDataDir || 'a profile of its own'}`;
  }
  if (cdpEndpoint && cdpEndpoint !== browser.cdpEndpoint) {
    const { profileAtEndpoint } = await import('../attach/cdp-endpoint.ts');
    return (await profileAtEndpoint(cdpEndpoint, { load: false })) === profileId ? undefined : 'in another browser';
  }
  // The profile may have been renamed since, so the name that it began with goes on meaning it.
  if (!profile || profile === browser.profile) return undefined;
  return isConnected(profileId, profile) ? undefined : 'in another profile';
}

async function browserRuns({ browser, profileId }: Terms, identity: SessionIdentity): Promise<boolean> {
  return browser.mode === 'attach' ? isConnected(profileId) : isListening(launchPlace(browser, identity).address);
}

function isConnected(profileId: string | undefined, name = ''): boolean {
  const bridges = bridgesNamed(name, readBridges(attachableFolder(tabhandHome())));
  return bridges.some(({ hello }) => hello.profileId === profileId);
}

/** One lies within the other. */
function areRelated(first: string, second: string): boolean {
  return [relative(first, second), relative(second, first)].some(
    (way) => !isAbsolute(way) && way.split(sep)[0] !== '..',
  );
}
