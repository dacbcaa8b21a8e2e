// The demo's story: book a hotel in plain-language steps, with one click refused on the way.
import assert from 'node:assert/strict';
import { styleText } from 'node:util';
import { HOTEL_GOAL, HOTEL_GOAL_STATE, HOTEL_STATE, type HotelSite } from './hotel-site.ts';
import type { TabhandClient } from './tabhand-client.ts';

const SEARCH = ['type "Lisbon" into "Destination"', 'check "Free cancellation"', 'check "Breakfast"', 'click "Search"'];
const NEW_PRICE = 149;

export function heading(text: string): void {
  console.log(`\n${styleText('bold', text)}`);
}

function show(text: string): void {
  console.log(text.replace(/^(?=.)/gm, '  '));
}

export async function bookInPlainSteps(tabhand: TabhandClient, site: HotelSite): Promise<void> {
  heading('1. Open the hotel site. A page is read as a numbered table.');
  let result = await tabhand.call('browser_open', { url: site.url });
  show(result);

  /** Runs a step on the latest observation, and prints it with the lines above the new table. */
  async function act(title: string, step: object, expected: RegExp): Promise<void> {
    const observation = /^Observation (\d+)\./m.exec(result)?.[1];
    const start = performance.now();
    result = await tabhand.call('browser_act', { observation, ...step });
    show(`${styleText('cyan', `> ${title}`)} ${styleText('dim', `(${Math.round(performance.now() - start)} ms)`)}`);
    show(result.slice(0, result.indexOf('\n\n')));
    assert.match(result, expected);
  }
  const say = (intent: string): Promise<void> => act(intent, { intent }, /^Executed /);

  heading('2. Search in plain language. Each target is found in the live table, with no model.');
  for (const intent of SEARCH) await say(intent);

  heading('3. The site raises the price after the table was read, so a click on that table is refused.');
  const target = /^\[(\d+)\] link Casa Flora/m.exec(result)?.[1];
  await site.changePrice('casa-flora', NEW_PRICE);
  await act(`CLICK ${target}`, { operation: 'CLICK', target }, /^Nothing was executed: /);

  heading('4. Decide again on the new table, and book.');
  await say('click "Casa Flora"');
  await say('click "Book this hotel"');

  heading('5. Check the result in the page itself, and at the server.');
  await checkPage(tabhand);
  assert.deepEqual(site.bookings, [{ hotel: 'Casa Flora', guests: 2, price: NEW_PRICE }]);
  show(`The server has one booking: ${JSON.stringify(site.bookings[0])}`);
}

export async function searchByGoal(tabhand: TabhandClient, site: HotelSite): Promise<void> {
  heading(`6. Give your model the whole goal: ${HOTEL_GOAL}`);
  const result = await tabhand.call('browser_goal', { url: site.url, goal: HOTEL_GOAL }, show);
  show(result.replace(/\n\n.*/s, '').replace(/^ {2}\d+\. .*\n/gm, ''));
  await checkPage(tabhand);
}

async function checkPage(tabhand: TabhandClient): Promise<void> {
  const state = await tabhand.call('browser_eval', { expression: HOTEL_STATE });
  assert.equal(state, HOTEL_GOAL_STATE, `the page holds "${state}", not "${HOTEL_GOAL_STATE}"`);
  show(`The page holds: ${state}`);
}
