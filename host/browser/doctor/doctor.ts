// Sends a real request to the extension. If it does not come back, finds the link that is broken.
import { randomUUID } from 'node:crypto';
import { messageOf } from '../../../shared/errors.ts';
import { BrokenLink } from '../broken-link.ts';
import { readBridges } from '../link/bridges.ts';
import { BRANDS, type System, thisSystem } from '../install/browsers.ts';
import type { Diagnosis, Problem } from './diagnosis.ts';
import { diagnoseAttach } from './doctor-attach.ts';
import { tabhandHome } from '../home.ts';
import { presentBrands } from '../install/installation.ts';
import { launchPlace } from '../launch/launch-place.ts';
import { planLaunch } from '../launch/launch-plan.ts';
import { confinements } from '../install/obstacles.ts';
import { attaches, type BrowserSettings } from '../options.ts';
import { policyProblems, readPolicies } from '../install/policies.ts';
import { BrowserSession } from '../session.ts';

export { type Diagnosis, type Problem, renderDiagnosis } from './diagnosis.ts';

/** Changes nothing. In launch mode it starts and closes a headless browser of its own, on a temporary profile. */
export async function diagnose(settings: BrowserSettings, system: System = thisSystem()): Promise<Diagnosis> {
  const mode = attaches(settings) ? 'attach' : 'launch';
  const {
    lines,
    problems,
    browser = '',
  } = await (mode === 'attach' ? diagnoseAttach : diagnoseLaunch)(settings, system);
  lines.push({ label: 'Config', text: describeSettings(settings) });

  // A browser that the user does not use with Tabhand may be confined or managed without harm.
  const isBroken = problems.some(({ link }) => link !== 'versions' && link !== 'config');
  const suspects = isBroken ? presentBrands(system) : BRANDS.filter(({ name }) => browser.includes(name));
  problems.push(...suspects.flatMap((brand) => policyProblems(brand.name, readPolicies(brand, system), mode)));
  if (isBroken) problems.push(...confinements(system));
  return { lines, problems };
}

async function diagnoseLaunch(settings: BrowserSettings, system: System): Promise<Diagnosis> {
  const identity = { name: `doctor-${randomUUID()}`, label: 'Doctor', lingerMs: 0, temporary: true };
  const trial = { ...settings, userDataDir: '', headless: true };
  const place = launchPlace(trial, identity);
  const session = new BrowserSession(trial, identity);
  let program = 'cannot be started';
  try {
    program = planLaunch(settings, place, system).program;
    await session.call('open', { url: 'about:blank' });
    const [bridge] = readBridges(place.run);
    const lines = [
      { label: 'Browser', text: `${bridge?.hello.browser} at ${program}` },
      { label: 'Extension', text: `${bridge?.hello.extensionVersion}, loaded at each launch; it opened a blank page` },
      { label: 'Host', text: `${bridge?.bridgeVersion}, on Node ${process.versions.node}` },
    ];
    return { lines, problems: [], browser: bridge?.hello.browser };
  } catch (error) {
    return { lines: [{ label: 'Browser', text: program }], problems: [launchProblem(error)] };
  } finally {
    await session.close();
  }
}

function launchProblem(error: unknown): Problem {
  if (error instanceof BrokenLink) return error.problem;
  const fix = 'Update the browser, or choose another with executablePath (--executable-path).';
  return { link: 'extension', cause: messageOf(error), fix };
}

function describeSettings(settings: BrowserSettings): string {
  const { profile, cdpEndpoint, attachSharing, headless, userDataDir, allowSites, blockSites } = settings;
  const shown = attaches(settings)
    ? { mode: 'attach', profile, cdpEndpoint, attachSharing, allowSites: allowSites.join(',') }
    : { mode: 'launch', headless, userDataDir };
  return Object.entries({ ...shown, blockSites: blockSites.join(','), home: tabhandHome() })
    .filter(([, value]) => value !== '' && value !== undefined)
    .map(([key, value]) => `${key}=${value}`)
    .join(' ');
}
