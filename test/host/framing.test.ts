import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeFrame, PIECE_LENGTH, readFrames, splitText } from '../../host/bridge/framing.ts';

const seeded = { seed: 20, numRuns: 200 };

test('frames come out whole and in order, wherever the stream is cut', async () => {
  const messages = fc.array(fc.jsonValue({ stringUnit: 'binary' }));
  const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
  const property = fc.asyncProperty(messages, sizes, async (sent, cuts) => {
    const bytes = Buffer.concat(sent.map(encodeFrame));
    const chunks = [];
    for (let start = 0; start < bytes.length; start += chunks.at(-1).length) {
      chunks.push(bytes.subarray(start, start + cuts[chunks.length % cuts.length]));
    }
    expect(await Readable.from(readFrames(chunks)).toArray()).toEqual(sent.map((message) => JSON.stringify(message)));
  });
  await fc.assert(property, seeded);
});

test('a frame that the stream ends in the middle of is never delivered', async () => {
  const bytes = Buffer.concat([encodeFrame('whole'), encodeFrame('cut off')]);
  expect(await Readable.from(readFrames([bytes.subarray(0, -1)])).toArray()).toEqual(['"whole"']);
});

test('pieces add up to the text, split no character, and mark all but the last', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), fc.integer({ min: 2, max: 9 }), (text, length) => {
    const pieces = [...splitText(text, length)];
    expect(pieces.map((piece) => piece.text).join('')).toBe(text);
    expect(pieces.every((piece) => piece.text.isWellFormed() && piece.text.length <= length)).toBe(true);
    expect(pieces.findIndex((piece) => !piece.more)).toBe(pieces.length - 1);
  });
  fc.assert(property, seeded);
});

test.each(['\u0001', '"', '中', '😀'])("a full piece of %j stays under Chrome's 1 MiB", (character) => {
  const [piece] = splitText(character.repeat(PIECE_LENGTH + 1));
  const frame = encodeFrame({ type: 'text', client: Number.MAX_SAFE_INTEGER, ...piece });
  expect(frame.length).toBeLessThan(1024 * 1024);
});
