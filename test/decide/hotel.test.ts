import { expect, test } from 'vitest';
import { benchHotel } from '../../bench/hotel.ts';

test('with scripted models, the hotel task takes 3 calls in series by chat, none on replay and 6 by Jev', async () => {
  expect(await benchHotel(1)).toMatchObject([
    { decider: 'chat (scripted)', verified: 1, callsInSeries: 3 },
    { decider: 'replay', verified: 1, modelCalls: 0 },
    { decider: 'Jev (scripted)', verified: 1, callsInSeries: 6, modelCalls: 7 },
  ]);
});
