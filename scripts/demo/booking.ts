// The demo's story: book a hotel in plain-language steps, with one click refused on the way.
import assert from 'node:assert/strict';
import { HOTEL_GOAL, HOTEL_GOAL_STATE, HOTEL_STATE, type HotelSite } from './hotel-site.ts';
import { command, heading, show } from './print.ts';
import type { TabhandClient } from './tabhand-client.ts';

const SEARCH = ['type "Lisbon" into "Destination"', 'check "Free cancellation"', 'check "Breakfast"', 'click "Search"'];
const NEW_PRICE = 149;

export async function bookInPlainSteps(tabhand: TabhandClient, site: HotelSite): Promise<void> {
  heading('1. Open a hotel site. Tabhand reads the page as a numbered table.');
  let result = await tabhand.call('browser_open', { url: site.url });
  show(result);

  /** Runs a step on the latest observation, and prints it with the lines above the new table. */
  async function act(title: string, step: object, expected: RegExp): Promise<void> {
    const observation = /^Observation (\d+)\./m.exec(result)?.[1];
    const start = performance.now();
    result = await tabhand.call('browser_act', { observation, ...step });
    command(title, performance.now() - start);
    show(result.slice(0, result.indexOf('\n\n')), 1);
    assert.match(result, expected);
  }
  const say = (intent: string): Promise<void> => act(intent, { intent }, /^Executed /);

  heading('2. Search in plain language. Each target is found in the live table, with no model.');
  for (const intent of SEARCH) await say(intent);

  heading('3. The site raises the price after the table was read, so the click is refused.');
  const target = /^\[(\d+)\] link Casa Flora/m.exec(result)?.[1];
  await site.changePrice('casa-flora', NEW_PRICE);
  await act(`CLICK ${target} (Casa Flora)`, { operation: 'CLICK', target }, /^Nothing was executed: /);

  heading('4. Decide again on the new table, and book.');
  await say('click "Casa Flora"');
  await say('click "Book this hotel"');

  heading('5. Check the result in the page itself, and at the server.');
  await checkPage(tabhand);
  assert.deepEqual(site.bookings, [{ hotel: 'Casa Flora', guests: 2, price: NEW_PRICE }]);
  show(`✓ The server has one booking: Casa Flora, 2 guests, €${NEW_PRICE} a night`);
}

export async function searchByGoal(tabhand: TabhandClient, site: HotelSite): Promise<void> {
  heading('6. Give your model the whole search as one goal.');
  show(`"${HOTEL_GOAL}"`);
  const result = await tabhand.call('browser_goal', { url: site.url, goal: HOTEL_GOAL }, (line) => show(line, 1));
  show((result.match(/^(Jev run |Stopped: |Refused: |Model calls: ).*/gm) ?? []).join('\n'));
  await checkPage(tabhand);
}

async function checkPage(tabhand: TabhandClient): Promise<void> {
  const state = await tabhand.call('browser_eval', { expression: HOTEL_STATE });
  assert.equal(state, HOTEL_GOAL_STATE, `the page holds "${state}", not "${HOTEL_GOAL_STATE}"`);
  show(`✓ The page holds: ${state}`);
}
