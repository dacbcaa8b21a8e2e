import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fit } from '../../entrypoints/background/table/fit.ts';
import { Ledger } from '../../entrypoints/background/session/ledger.ts';
import { fenced } from '../../shared/reading-text.ts';
import { keepsWords, sameText } from '../../shared/freshness.ts';
import { sameButForFormat, tookText } from '../../shared/read-back.ts';
import { tableText } from '../../shared/table-text.ts';
import { oneLine } from '../../shared/text.ts';

// The extension's code counts on Chrome's Map.groupBy, which Node 20 lacks.
Map.groupBy ??= (items, keyOf) =>
  items.reduce((groups, item, index) => {
    const key = keyOf(item, index);
    return groups.set(key, [...(groups.get(key) ?? []), item]);
  }, new Map());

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

  test('a clock may tick by the time that has passed, and may not jump', () => {
    const clock = (seconds) => new Date(seconds * 1000).toISOString().slice(11, 19);
    holds(word, fc.nat(86_399), fc.nat(3000), fc.integer({ min: 61, max: 30_000 }), (name, start, passed, jump) => {
      const same = (later) =>
        sameText(`${name} ${clock(start)}`, `${name} ${clock(start + later)}`, { elapsedMs: passed * 1000 });
      expect(same(passed)).toBe(true);
      expect(same(passed + jump)).toBe(false);
    });
  });

  test.each([
    ['09:00', '17:30', 5, false],
    ['09:00', '09:30', 10, false],
    ['09:07', '09:52', 10, false],
    ['9:00 am', '9:00 pm', 10, false],
    ['23:59', '00:00', 1, true],
    ['04:59', '04:12', 1, true],
    ['05:00', '04:30', 30, true],
    ['Phone 5S', 'Phone 6S', 1, false],
    ['iPhone 6s', 'iPhone 5s', 1, false],
    ['Resend 12s', 'Resend 9s', 3, true],
    ['30s', '300s', 3, false],
    ['in 2 days', 'in 45 days', 1, false],
    ['in 2 days', '2 days ago', 1, false],
    ['2 days ago', '3 days ago', 1, true],
    ['just now', 'a minute ago', 1, true],
    ['a few seconds ago', '2 hours ago', 1, false],
    ['59分钟前', '1小时前', 1, true],
    ['3分钟前', '30分钟前', 1, false],
  ])('%s becoming %s after %d s means the same: %s', (before, now, seconds, same) => {
    expect(sameText(before, now, { elapsedMs: seconds * 1000 })).toBe(same);
  });

  test.each([
    ['68000', '68,000.00', true],
    ['68000', '¥68,000', true],
    ['1234,5', '1.234,50 €', true],
    ['ab12', 'AB12', true],
    ['2031-3-9', '2031-03-09', true],
    ['68000', '50000', false],
    ['1500', '15.00', false],
    ['2.75', '3', false],
    ['-5', '5', false],
    ['2031-02-31', '', false],
  ])('%s left as %s is only another format: %s', (before, now, same) => {
    expect(sameButForFormat(before, now)).toBe(same);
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
