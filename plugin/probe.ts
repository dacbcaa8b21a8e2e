import { chooseProgram } from '../host/browser/launch/launch-plan.ts';
import { attaches } from '../host/browser/options.ts';
import type { Settings } from '../host/tools/settings.ts';
import { attachableFolder } from '../host/bridge/address.ts';
import { readBridges } from '../host/browser/link/bridges.ts';
import { tabhandHome } from '../host/browser/home.ts';
import { messageOf } from '../shared/errors.ts';

/** Why the first call would find no browser, as far as files tell. It starts nothing and opens no page. */
export function missingBrowser(settings: Settings): string | undefined {
  try {
    if (!attaches(settings)) chooseProgram(settings);
    else if (!settings.cdpEndpoint && readBridges(attachableFolder(tabhandHome())).length === 0) {
      return 'No browser with the Tabhand extension is running. Start it, or ask for browser_doctor.';
    }
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
