// Adds Tabhand to the user's clients, and takes it out again. One client that fails does not hold up the others.
import { existsSync } from 'node:fs';
import { messageOf, TabhandError } from '../../../shared/errors.ts';
import { tabhandHome } from '../../browser/home.ts';
import { appFolder, copyApp, serverEntry } from '../../browser/install/app.ts';
import { thisSystem } from '../../browser/install/browsers.ts';
import { removeFolder } from '../../browser/keeper/tidy.ts';
import { commandToGetBrowser, findBrowser } from '../../browser/launch/find-browser.ts';
import { type Client, findClients } from './clients.ts';

export interface Report {
  ok: boolean;
  text: string;
}

/** `agrees` is given what would be done. */
export async function setUp(agrees: (plan: string) => Promise<boolean>, system = thisSystem()): Promise<Report> {
  const home = tabhandHome();
  const clients = findClients(home, system);
  const plans = clients.map((client) => attempt(client, () => planFor(client)));
  const plan = [
    `Tabhand: copy it to ${appFolder(home)}, from where clients start it`,
    ...plans.map(({ text }) => text),
  ];
  if (!(await agrees(['This is what setup does.', ...plan].join('\n- ')))) {
    return { ok: false, text: 'Nothing was changed. To go ahead without being asked, add --yes.' };
  }

  try {
    copyApp(home);
  } catch (error) {
    throw new TabhandError(
      'browser_error',
      `Tabhand could not be copied: ${messageOf(error)}. Close the clients that run it, and try again.`,
    );
  }
  const results = clients.map((client) => attempt(client, () => addTo(client)));
  const lines = [
    ...results.map(({ text }) => text),
    clients.length > 0
      ? 'Restart those clients.'
      : 'No Claude Code, Claude Desktop, Codex, Cursor, VS Code, Gemini CLI or DSH was found.',
    `Any other MCP client takes this entry: ${JSON.stringify(serverEntry(home))}`,
    findBrowser(system)
      ? 'Agents get a browser of their own. To let them use yours, see "tabhand install --help".'
      : `No browser was found. This gets one: ${commandToGetBrowser(system)}`,
  ];
  return { ok: results.every(({ ok }) => ok), text: lines.join('\n') };
}

/** Removes only the entries that `setUp` made for this TABHAND_HOME. The text is empty if it made none. */
export function undoSetUp(system = thisSystem()): Report {
  const home = tabhandHome();
  if (!existsSync(appFolder(home))) return { ok: true, text: '' };
  const results = findClients(home, system).map((client) => attempt(client, () => removeFrom(client)));
  const ok = results.every((result) => result.ok);
  // An entry that is left must go on working.
  if (ok) removeFolder(appFolder(home));
  return { ok, text: results.map(({ text }) => text).join('\n') };
}

const LEFT_ALONE = { current: 'it has Tabhand already', foreign: 'it has a Tabhand entry of your own, which stays' };

function planFor(client: Client): string {
  const state = client.state();
  return state === 'current' || state === 'foreign' ? LEFT_ALONE[state] : client.add.text;
}

function addTo(client: Client): string {
  const state = client.state();
  if (state === 'current' || state === 'foreign') return LEFT_ALONE[state];
  if (state === 'outdated') client.remove.make();
  client.add.make();
  return 'Tabhand was added';
}

function removeFrom(client: Client): string {
  const state = client.state();
  if (state === 'absent') return 'it has no Tabhand entry';
  if (state === 'foreign') return LEFT_ALONE.foreign;
  client.remove.make();
  return 'Tabhand was removed';
}

function attempt({ name }: Client, work: () => string): Report {
  try {
    return { ok: true, text: `${name}: ${work()}` };
  } catch (error) {
    return { ok: false, text: `${name}: left as it is, because ${messageOf(error)}. Correct that and run this again` };
  }
}
