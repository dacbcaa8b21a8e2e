// The keeper's entry. Its one line of output tells the client that a keeper listens: this one, or an earlier one.
import { stayLean } from '../../bridge/lean.ts';
import { Keeper } from './keeper.ts';
import type { Hold, LaunchPlan } from './messages.ts';

stayLean();
const { plan, hold } = JSON.parse(process.argv[2] ?? '') as { plan: LaunchPlan; hold: Hold };
const keeper = new Keeper(plan);

// The client that reads this output may have gone already.
process.stdout.on('error', () => {});
if (await keeper.start(hold)) {
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => void keeper.end());
}
process.stdout.write('listening\n');
