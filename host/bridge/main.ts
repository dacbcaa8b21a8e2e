// The native-messaging host. Chrome starts it through the launcher, which sets TABHAND_HOME.
import { attachableFolder, LAUNCHED_FOLDER_VARIABLE } from './address.ts';
import { runBridge } from './bridge.ts';
import { stayLean } from './lean.ts';

const home = process.env.TABHAND_HOME;
if (!home) throw new Error('The browser starts this program. To set that up, run: tabhand install');

stayLean();
await runBridge(home, process.env[LAUNCHED_FOLDER_VARIABLE] ?? attachableFolder(home));
process.exit();
