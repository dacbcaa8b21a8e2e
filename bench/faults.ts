// The long fault run: npx tsx bench/faults.ts [--steps 1000] [--seed 1] [--fault-every 5]. It needs a build, and Xvfb on Linux.
import { parseArgs } from 'node:util';

interface Report {
  totals: Record<string, number>;
  recoveries: Record<string, number[]>;
  violations: { kind: string }[];
}

/** What a killed bridge may cost. */
const BRIDGE_RECOVERY_MS = 2000;

const { values } = parseArgs({
  options: {
    steps: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    'fault-every': { type: 'string', default: '5' },
  },
});

function wholeNumber(flag: keyof typeof values): number {
  if (/^[1-9]\d*$/.test(values[flag])) return Number(values[flag]);
  console.error(`--${flag} takes a whole number above 0, not "${values[flag]}".`);
  return process.exit(2);
}

const options = { steps: wholeNumber('steps'), seed: wholeNumber('seed'), faultEvery: wholeNumber('fault-every') };
// The tests run the same code, shorter. It is imported by address because their helpers are not typed.
const { runFaults } = await import(new URL('../test/attach/fault-run.ts', import.meta.url).href);
const { totals, recoveries, violations }: Report = await runFaults(options);

const kinds = ['duplicated', 'wrongTarget', 'falseExecuted', 'unreported'];
const counts = kinds.map((wanted) => [wanted, violations.filter(({ kind }) => kind === wanted).length]);
console.table({ ...totals, ...Object.fromEntries(counts) });
console.table(
  Object.entries(recoveries).map(([killed, times]) => {
    const sorted = times.map(Math.round).toSorted((a, b) => a - b);
    return { killed, times: sorted.length, medianMs: sorted[sorted.length >> 1], worstMs: sorted.at(-1) };
  }),
);
for (const violation of violations) console.log(JSON.stringify(violation));

const slow = (recoveries.bridge ?? []).filter((ms) => ms > BRIDGE_RECOVERY_MS).length;
if (slow > 0) console.log(`${slow} killed bridges took over ${BRIDGE_RECOVERY_MS} ms to replace.`);
process.exitCode = violations.length + slow > 0 ? 1 : 0;
