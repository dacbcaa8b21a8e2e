import { expect, test } from 'vitest';
import { runFaults } from './fault-run.ts';

test('with the bridge, worker, tab and client killed at random, no click is doubled, misplaced or falsely claimed', async () => {
  const { totals, recoveries, violations } = await runFaults({ steps: 48, seed: 1, faultEvery: 4 });
  expect(violations).toEqual([]);
  expect(Object.values(recoveries).map(({ length }) => length)).toEqual([3, 3, 3, 3]);
  expect(totals.executed).toBeGreaterThan(0);
}, 240_000);
