import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fit } from '../../entrypoints/background/table/fit.ts';
import { Ledger } from '../../entrypoints/background/session/ledger.ts';
import { fenced } from '../../host/tools/markdown.ts';
import { keepsWords, sameText } from '../../shared/freshness.ts';
import { tookText } from '../../shared/read-back.ts';
import { tableText } from '../../shared/table-text.ts';
import { oneLine } from '../../shared/text.ts';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 20_261_225, numRuns: 200 });

const anyText = (maxLength) =>
  fc.string({
    unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom(...'\n\r\u2028\u0085 "\\a', '[1] ')),
    maxLength,
    size: 'max',
  });
const pageText = (maxLength) => anyText(maxLength).map((text) => oneLine(text, maxLength));

describe('rendering', () => {
  const row = fc.record({
    role: fc.constantFrom('button', 'combobox'),
    label: pageText(120),
    context: pageText(80),
    value: fc.option(pageText(200), { nil: undefined }),
    states: fc.subarray(['checked', 'expanded']),
    operations: fc.constant(['CLICK']),
    distance: fc.oneof(fc.constant(0), fc.integer({ min: -5000, max: 5000 })),
    options: fc.option(fc.array(fc.record({ place: fc.nat(9999), label: pageText(40) })), { nil: undefined, freq: 2 }),
  });
  const draft = fc.record({
    table: fc.record({
      observation: fc.nat(1e6),
      url: pageText(400),
      title: pageText(200),
      text: pageText(400),
      disabled: fc.array(pageText(40)),
      notes: fc.array(pageText(200).map((text) => `Modal: ${text}`)),
      notListed: fc.subarray(['12 more frames']),
      withoutTarget: fc.subarray(['SCROLL_DOWN', 'SCROLL_UP', 'SCROLL_LEFT', 'SCROLL_RIGHT', 'WAIT']),
    }),
    rows: fc.array(row, { maxLength: 25, size: 'max' }),
    moreAbove: fc.boolean(),
    moreBelow: fc.boolean(),
    scope: fc.constantFrom(undefined, 'find', 'within'),
    highestNumber: fc.nat(1e6),
  });

  test('a table keeps its size, says when it cut rows, and has no line that the page wrote', () => {
    holds(draft, fc.oneof(fc.constant(500), fc.integer({ min: 500, max: 6000 })), (input, maxChars) => {
      const { table, sources } = fit(input, maxChars);
      const text = tableText(table);
      expect(text.length).toBeLessThanOrEqual(maxChars);
      if (sources.length < input.rows.length) expect(text).toMatch(/^Not listed: .*more (controls|matches)/m);
      const lines = text.split(/[\n\r\u2028\u2029\u0085]/);
      expect(lines.filter((line) => line.startsWith('['))).toHaveLength(sources.length);

      const inView = (rows) => rows.filter(({ distance }) => distance === 0).length;
      if (input.scope !== 'find' && inView(sources) < sources.length) expect(inView(sources)).toBe(inView(input.rows));
    });
  });

  test('no text closes its fence', () => {
    holds(fc.string({ unit: fc.constantFrom('`', '\n', 'a') }), (text) => {
      const [open, ...rest] = fenced(text).split('\n');
      const fence = open.replace('markdown', '');
      expect(rest.findIndex((line) => line.startsWith(fence))).toBe(rest.length - 1);
    });
  });
});

describe('freshness', () => {
  const word = fc.constantFrom('Alice', 'order', 'Total', 'seats', '删除', 'Invoice');
  const two = (arbitrary) => fc.tuple(arbitrary, arbitrary);
  const sixty = fc.nat(59).map((value) => String(value).padStart(2, '0'));
  const time = fc.oneof(
    fc.tuple(fc.nat(23), sixty, sixty).map((parts) => parts.join(':')),
    fc
      .tuple(fc.nat(59), fc.constantFrom(' minutes ago', 'h ago', ' days ago', 's', '分钟前'))
      .map((parts) => parts.join('')),
  );

  test('times never make a difference', () => {
    holds(two(word), two(time), ([before, after], [old, fresh]) => {
      expect(sameText(`${before} ${old} ${after}`, `${before} ${fresh} ${after}`)).toBe(true);
    });
  });

  test('any other number does, beside a time too', () => {
    const form = fc.constantFrom('$#', '#.50 €', '# items', '# nights', '# days', 'No. #', '#%', '2031-03-#', '# 件');
    holds(word, time, form, two(fc.nat(99_999)), (name, clock, shape, [old, fresh]) => {
      fc.pre(old !== fresh);
      const [before, now] = [old, fresh].map((number) => `${name} ${shape.replace('#', number)} at ${clock}`);
      expect(sameText(before, now)).toBe(false);
      expect(keepsWords(before, now)).toBe(false);
    });
  });

  test('a mask may add separators, but may not lose or change a digit', () => {
    holds(fc.array(fc.nat(9), { minLength: 2 }), fc.constantFrom(' ', '-', '/'), fc.nat(), (digits, separator, at) => {
      const place = at % digits.length;
      expect(tookText(digits.join(''), digits.join(separator))).toBe(true);
      expect(tookText(digits.join(''), digits.toSpliced(place, 1).join(separator))).toBe(false);
      expect(tookText(digits.join(''), digits.with(place, (digits[place] + 1) % 10).join(separator))).toBe(false);
    });
  });

  test.each([
    ['555-123-4567', '(555) 123-4567', true],
    ['4111-1111-1111-1111', '4111 1111 1111 1111', true],
    ['12/30', '12 / 30', true],
    ['03-09-2031', '03/09/2031', true],
    ['1 500', '1,500', true],
    ['1/2', '12', false],
    ['100-200', '100200', false],
    ['2031-1-12', '2031-11-2', false],
  ])('%s held as %s passes the read-back: %s', (typed, held, passes) => {
    expect(tookText(typed, held)).toBe(passes);
  });

  test('an observation is usable until input is delivered, and gives each number the guard it last showed', () => {
    const move = fc.oneof(fc.constant('input'), fc.uniqueArray(fc.nat(4)));
    holds(fc.array(move, { maxLength: 30 }), (moves) => {
      const [ledger, frame] = [new Ledger(0, 0), { alive: true }];
      const seen = [];
      let [spent, guard] = [0, 0];
      for (const keys of moves) {
        if (keys === 'input') {
          ledger.spend();
          spent = seen.length;
          continue;
        }
        ledger.newObservation({});
        const shown = keys.map((key) => [ledger.show(frame, { key, guard: ++guard, label: '', role: '' }), guard]);
        seen.push(new Map([...(seen.at(-1) ?? []), ...shown]));
      }
      seen.forEach((guards, index) => {
        expect(ledger.objectionTo(index + 1) === undefined).toBe(index >= spent);
        if (index < spent) return;
        for (const [number, last] of guards) expect(ledger.targetOf(number, index + 1).guard).toBe(last);
      });
    });
  });
});
