// The doctor's checks for attach mode.
import manifest from '../../../package.json' with { type: 'json' };
import { messageOf } from '../../../shared/errors.ts';
import { attachableFolder } from '../../bridge/address.ts';
import type { Announcement } from '../../bridge/announcement.ts';
import { bridgesNamed, listProfiles } from '../attach/attached.ts';
import { protocolProblem, readBridges } from '../link/bridges.ts';
import type { System } from '../install/browsers.ts';
import { profileAtEndpoint } from '../attach/cdp-endpoint.ts';
import { Connection } from '../link/connection.ts';
import type { Diagnosis, Problem } from './diagnosis.ts';
import { ANSWER_MS, findBrokenLink, RELOAD } from './doctor-links.ts';
import { tabhandHome } from '../home.ts';
import type { BrowserSettings } from '../options.ts';
import { isRunning } from '../processes.ts';

export async function diagnoseAttach(settings: BrowserSettings, system: System): Promise<Diagnosis> {
  if (settings.cdpEndpoint) return diagnoseEndpoint(settings.cdpEndpoint);
  const bridges = liveBridges();
  if (bridges.length === 0) {
    return { lines: [{ label: 'Browser', text: 'none is connected' }], problems: findBrokenLink(settings, system) };
  }

  const [chosen, ...others] = bridgesNamed(settings.profile, bridges);
  if (chosen && others.length === 0) return diagnoseBridge(chosen);
  const problem: Problem = {
    link: 'config',
    cause: chosen ? 'Several profiles could be meant.' : `No profile named "${settings.profile}" is connected.`,
    fix: "Set profile (--profile) to one of those above; a profile's name is set in its Tabhand popup.",
  };
  return { lines: [{ label: 'Browser', text: listProfiles(bridges) }], problems: [problem] };
}

function liveBridges(): Announcement[] {
  return readBridges(attachableFolder(tabhandHome())).filter(({ pid }) => isRunning(pid));
}

async function diagnoseEndpoint(endpoint: string): Promise<Diagnosis> {
  let problem: Problem;
  try {
    const profileId = await profileAtEndpoint(endpoint, { load: false });
    const bridge = liveBridges().find(({ hello }) => hello.profileId === profileId);
    if (bridge) return await diagnoseBridge(bridge);
    problem = {
      link: 'extension',
      cause: 'That browser answers, but the extension is not connected in it yet.',
      fix: `Open a page, which loads it: tabhand open about:blank --cdp-endpoint ${endpoint}`,
    };
  } catch (error) {
    problem = {
      link: 'browser',
      cause: messageOf(error),
      fix: 'Correct cdpEndpoint (--cdp-endpoint), or leave it out.',
    };
  }
  return { lines: [{ label: 'Browser', text: `at ${endpoint}` }], problems: [problem] };
}

async function diagnoseBridge(bridge: Announcement): Promise<Diagnosis> {
  const { hello, bridgeVersion } = bridge;
  const mismatch = protocolProblem(bridge);
  const failure = mismatch ? undefined : await ping(bridge);
  const problems: Problem[] = [];
  if (mismatch) {
    problems.push({ link: 'versions', ...mismatch });
  } else if (failure) {
    problems.push({
      link: 'extension',
      cause: `It does not answer (${failure}).`,
      fix: `Restart the browser, or ${RELOAD}.`,
    });
  } else if (hello.extensionVersion !== manifest.version || bridgeVersion !== manifest.version) {
    problems.push({
      link: 'versions',
      cause: `Tabhand is ${manifest.version}, but the extension is ${hello.extensionVersion} and the host ${bridgeVersion}.`,
      fix: `Run "tabhand install", then ${RELOAD}.`,
    });
  }
  const lines = [
    { label: 'Browser', text: `${hello.browser}, profile ${JSON.stringify(hello.profile)}` },
    { label: 'Extension', text: hello.extensionVersion + (mismatch || failure ? '' : '; it answered') },
    { label: 'Host', text: `${bridgeVersion}, process ${bridge.pid}` },
  ];
  return { lines, problems, browser: hello.browser };
}

/** Why the extension did not answer, or undefined if it did. */
async function ping(bridge: Announcement): Promise<string | undefined> {
  const connection = await Connection.open(bridge);
  if (!connection) return 'its host refuses connections';
  try {
    await connection.request('ping', {}, { session: 'doctor', timeoutMs: ANSWER_MS });
    return undefined;
  } catch {
    return `no reply to a ping within ${ANSWER_MS / 1000} s`;
  } finally {
    connection.leave();
  }
}
