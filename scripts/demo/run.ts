// `npm start` books through the bundled hotel site; `npm start -- URL` prints that page's table.
import { hasOwnDecider } from '../../host/decide/models/models.ts';
import { loadSettings } from '../../host/tools/settings.ts';
import { messageOf } from '../../shared/errors.ts';
import { bookInPlainSteps, searchByGoal } from './booking.ts';
import { startHotelSite } from './hotel-site.ts';
import { heading, show } from './print.ts';
import { startTabhand, type TabhandClient } from './tabhand-client.ts';

async function printTable(tabhand: TabhandClient, url: string): Promise<void> {
  const text = await tabhand.call('browser_open', { url });
  console.log(text);
  if (text.startsWith('Refused: ')) process.exitCode = 1;
}

async function runDemo(tabhand: TabhandClient, hasModel: boolean): Promise<void> {
  const site = await startHotelSite();
  try {
    await bookInPlainSteps(tabhand, site);
    if (hasModel) await searchByGoal(tabhand, site);
  } finally {
    site.close();
  }
  heading('Next');
  show('npm start -- example.com    prints the table of any page');
  show('node dist/cli.js --help     lists the commands');
  if (!hasModel) show('docs/deciders.md            sets up a model, so that this demo also runs a whole goal');
}

const args = process.argv.slice(2);
const url = args[0]?.startsWith('-') ? undefined : args.shift();
let tabhand: TabhandClient | undefined;
try {
  const hasModel = hasOwnDecider(loadSettings().jev) || args.some((flag) => /^--jev-(typesafe|text-model)-/.test(flag));
  tabhand = await startTabhand(args);
  await (url ? printTable(tabhand, url) : runDemo(tabhand, hasModel));
} catch (error) {
  console.error(`The demo stopped: ${messageOf(error)}`);
  process.exitCode = 1;
} finally {
  await tabhand?.close();
}
