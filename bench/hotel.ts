// The hotel task: time outside the model, and model calls in series.
//   node bench/hotel.ts                    with scripted models
//   node bench/hotel.ts --live [flags]     with the model that config.json or the flags name
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HOTEL_GOAL, HOTEL_GOAL_STATE, HOTEL_STATE, startHotelSite } from '../scripts/demo/hotel-site.ts';
import { startTabhand, type TabhandClient } from '../scripts/demo/tabhand-client.ts';
import { messageOf } from '../shared/errors.ts';
import { hotelChat, hotelJev } from './hotel-scripts.ts';
import { CHAT_KEY, JEV_KEY, startChat, startJev } from './scripted-models.ts';

const SCRIPTED_RUNS = 7;
/** Each live run costs money. */
const LIVE_RUNS = 3;

/** Times are medians, from the first decision to the last, with the page already open. */
export interface HotelFigures {
  decider: string;
  runs: number;
  /** Runs after which the page itself held the right title, city and boxes. */
  verified: number;
  totalMs: number;
  outsideModelMs: number;
  modelCalls: number;
  callsInSeries: number;
  inputTokens: number;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

async function measure(
  decider: string,
  tabhand: TabhandClient,
  runs: number,
  run: () => Promise<string>,
): Promise<HotelFigures> {
  const results: string[] = [];
  let verified = 0;
  while (results.length < runs) {
    const result = await run();
    if (!result.includes(' finished with status ')) throw new Error(result);
    const state = await tabhand.call('browser_eval', { expression: HOTEL_STATE });
    if (result.includes(' with status done ') && state === HOTEL_GOAL_STATE) verified++;
    else console.error(`This run failed; the page holds "${state}".\n${result.split('\n\n')[0]}`);
    results.push(result);
  }
  const read = (result: string, pattern: RegExp): number => Number(pattern.exec(result)?.[1] ?? 0);
  const total = (result: string): number => read(result, / in (\d+) ms over /);
  const figure = (pattern: RegExp): number => median(results.map((result) => read(result, pattern)));
  return {
    decider,
    runs,
    verified,
    totalMs: median(results.map(total)),
    outsideModelMs: median(results.map((result) => total(result) - read(result, / out; (\d+) ms\./))),
    modelCalls: figure(/^Model calls: (\d+)/m),
    callsInSeries: figure(/\((\d+) in series\)/),
    inputTokens: figure(/; (\d+) tokens in,/),
  };
}

async function withTabhand<T>(
  flags: string[],
  env: Record<string, string>,
  use: (tabhand: TabhandClient, url: string) => Promise<T>,
): Promise<T> {
  const tabhand = await startTabhand(['--headless', '--answer-within=0', ...flags], env);
  const site = await startHotelSite();
  try {
    return await use(tabhand, site.url);
  } finally {
    site.close();
    await tabhand.close();
  }
}

/** The chat decider, a replay of what it did, and Jev. Measured with scripted models. */
export async function benchHotel(runs = SCRIPTED_RUNS): Promise<HotelFigures[]> {
  const [chat, jev] = await Promise.all([startChat(hotelChat), startJev(hotelJev)]);
  const env = { TABHAND_HOME: mkdtempSync(join(tmpdir(), 'tabhand-')) };
  const chatFlags = ['--jev-text-model-base-url', chat.url, '--jev-text-model-api-key', CHAT_KEY];
  const jevFlags = [...chatFlags, '--jev-typesafe-base-url', jev.url, '--jev-typesafe-api-key', JEV_KEY];
  try {
    const withChat = await withTabhand(chatFlags, env, async (tabhand, url) => [
      await measure('chat (scripted)', tabhand, runs, () =>
        tabhand.call('browser_goal', { url, goal: HOTEL_GOAL, saveAs: 'hotel', overwrite: true }),
      ),
      await measure('replay', tabhand, runs, () => tabhand.call('browser_replay', { name: 'hotel' })),
    ]);
    const withJev = await withTabhand(jevFlags, env, (tabhand, url) =>
      measure('Jev (scripted)', tabhand, runs, () => tabhand.call('browser_goal', { url, goal: HOTEL_GOAL })),
    );
    return [...withChat, withJev];
  } finally {
    chat.close();
    jev.close();
    rmSync(env.TABHAND_HOME, { recursive: true, force: true, maxRetries: 5 });
  }
}

export function benchHotelLive(flags: string[]): Promise<HotelFigures[]> {
  return withTabhand(flags, {}, async (tabhand, url) => [
    await measure('live', tabhand, LIVE_RUNS, () => tabhand.call('browser_goal', { url, goal: HOTEL_GOAL })),
  ]);
}

if (process.argv[1] === import.meta.filename) {
  const args = process.argv.slice(2);
  const live = args.includes('--live');
  try {
    const figures = await (live ? benchHotelLive(args.filter((arg) => arg !== '--live')) : benchHotel());
    console.log(`The hotel task, measured with ${live ? 'a live model' : 'scripted models'}:`);
    console.table(figures);
    if (figures.some(({ runs, verified }) => verified < runs)) process.exitCode = 1;
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
