// What a model must read: the tools' schemas, and the replies of a whole job.
import type { Measure } from '../figures/results.ts';
import type { Bench } from '../rig/bench.ts';
import { tokensIn } from '../rig/tokens.ts';
import { STDTYPES } from './real-pages.ts';

/** Found only in the definition of `str.removeprefix`. */
const DEFINITION = 'string[len(prefix):]';

const SCHEMAS: Measure = {
  section: 'size',
  title: 'Tool schemas',
  unit: 'tokens',
  target: { ratio: 0.5 },
  chart: 'size',
};

const BY_SNAPSHOT: Measure = {
  section: 'size',
  title: 'Look up removeprefix, peers by snapshot',
  unit: 'tokens',
  target: { ratio: 0.02 },
};

const BY_SEARCH: Measure = { section: 'size', title: 'Look up removeprefix by search', unit: 'tokens', chart: 'size' };

export async function schemas(bench: Bench): Promise<void> {
  await bench.interleave({ rounds: 1 }, async (name) => {
    const contender = await bench.shared(name);
    bench.record(SCHEMAS, tokensIn(await contender.schemas()), name);
  });
}

export async function lookUp(bench: Bench): Promise<void> {
  await bench.interleave({ rounds: 1 }, async (name) => {
    const contender = await bench.shared(name);
    // Tabhand has no snapshot of a whole page, so its one way stands in both rows.
    const ways = [
      [BY_SNAPSHOT, contender.readWhole ?? contender.lookUp],
      [BY_SEARCH, contender.lookUp],
    ] as const;
    for (const [measure, read] of ways) {
      if (!read) continue;
      const replies = await read(bench.site.visit(STDTYPES.path).url, 'removeprefix');
      if (!replies.includes(DEFINITION)) throw new Error(`The replies lack the definition:\n${replies.slice(-3000)}`);
      bench.record(measure, tokensIn(replies), name);
    }
    await bench.park(contender);
  });
}
