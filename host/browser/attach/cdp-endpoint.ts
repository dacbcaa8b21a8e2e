// cdpEndpoint: the debugging address serves only to load the extension and to recognise the browser. Pages are
// then driven through the bridge, as in any attached browser.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Protocol } from 'devtools-protocol';
import { messageOf, TabhandError } from '../../../shared/errors.ts';
import { EXTENSION_ID, STORE_EXTENSION_IDS } from '../../../shared/identity.ts';
import { attachableFolder } from '../../bridge/address.ts';
import { readBridges, whenAnnounced } from '../link/bridges.ts';
import { DevTools } from '../link/devtools.ts';
import { tabhandHome } from '../home.ts';
import { install } from '../install/install.ts';
import { poll } from '../waiting.ts';

/** For a freshly loaded extension to start its bridge, on a busy machine. */
const CONNECT_MS = 15_000;

/** chrome://version fills in the profile's path a moment after it loads. */
const PATH_MS = 5000;
const PATH_CHECK_MS = 25;

/** The ID of the profile behind the address. Without `load`, undefined if the extension is not connected there. */
export async function profileAtEndpoint(
  endpoint: string,
  { load, signal, storeExtensionIds }: { load: boolean; signal?: AbortSignal; storeExtensionIds?: string[] },
): Promise<string | undefined> {
  const devTools = await DevTools.connect(endpoint, signal);
  const folder = attachableFolder(tabhandHome());
  const ids = [EXTENSION_ID, ...(storeExtensionIds ?? STORE_EXTENSION_IDS)];
  try {
    const known = await connectedProfile(devTools, folder, ids);
    if (known || !load) return known;

    const { extension } = await install({ userDataDir: await dataFolderOf(devTools), storeExtensionIds });
    await devTools.send('Extensions.loadUnpacked', { path: extension });
    const loaded = await whenAnnounced(folder, () => connectedProfile(devTools, folder, ids), {
      limitMs: CONNECT_MS,
      signal,
    });
    if (!loaded) throw new Error('the extension did not connect');
    return loaded;
  } catch (error) {
    if (error instanceof TabhandError) throw error;
    throw new TabhandError(
      'no_browser',
      `Tabhand's extension could not be loaded through ${endpoint} (${messageOf(error)}). That needs Chrome 149 or ` +
        'later, run by the same user. Otherwise run "tabhand install --user-data-dir FOLDER" with that ' +
        "browser's data folder, and load the extension there by hand.",
    );
  } finally {
    devTools.close();
  }
}

/** The extension keeps its profile's ID in its storage, and its bridge announces the same ID. */
async function connectedProfile(
  devTools: DevTools,
  folder: string,
  extensionIds: string[],
): Promise<string | undefined> {
  const ids = readBridges(folder).map(({ hello }) => hello.profileId);
  if (ids.length === 0) return undefined;
  const { targetInfos } = await devTools.send<Protocol.Target.GetTargetsResponse>('Target.getTargets');
  for (const { type, url, targetId } of targetInfos) {
    if (type !== 'service_worker' || !extensionIds.some((id) => url.startsWith(`chrome-extension://${id}/`))) continue;
    const stored = await devTools.evaluate(targetId, 'chrome.storage.local.get().then(JSON.stringify)');
    const id = ids.find((candidate) => String(stored).includes(candidate));
    if (id) return id;
  }
  return undefined;
}

/** No command reports the data folder, so it is read from chrome://version in a background tab. */
async function dataFolderOf(devTools: DevTools): Promise<string> {
  const tab = { url: 'chrome://version', background: true };
  const { targetId } = await devTools.send<Protocol.Target.CreateTargetResponse>('Target.createTarget', tab);
  const shownPath = async (): Promise<string | undefined> => {
    const path = await devTools.evaluate(targetId, "document.getElementById('profile_path')?.textContent");
    return typeof path === 'string' && existsSync(path) ? path : undefined;
  };
  try {
    const path = await poll(shownPath, { limitMs: PATH_MS, pause: () => delay(PATH_CHECK_MS) });
    if (!path) throw new Error("the browser's profile folder is not on this machine");
    return dirname(path);
  } finally {
    await devTools.send('Target.closeTarget', { targetId });
  }
}
