// A whole goal. The models are scripted, so this measures plumbing and says nothing of decisions.
import type { Measure } from '../figures/results.ts';
import { benchHotel } from '../hotel.ts';
import type { Bench } from '../rig/bench.ts';

export async function hotelTask(bench: Bench): Promise<void> {
  for (const { decider, runs, verified, ...figures } of await benchHotel(bench.count(7, 1))) {
    if (verified < runs) throw new Error(`With ${decider}, the page was right after ${verified} of ${runs} runs.`);
    const record = (what: string, unit: Measure['unit'], value: number): void =>
      bench.record({ section: 'hotel', title: `Hotel, ${decider}: ${what}`, unit }, value);
    record('time outside the model', 'ms', figures.outsideModelMs);
    record('model calls', 'count', figures.modelCalls);
    record('model calls in series', 'count', figures.callsInSeries);
  }
}
