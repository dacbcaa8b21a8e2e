// SELECT. A native list takes no trusted input from the debugger, so its option is set by script.
import type { TargetCheck } from '../../../shared/page-target.ts';
import type { TypingApi } from '../../../shared/page-typing.ts';
import type { Declined } from '../../../shared/steps.ts';
import { fold, quote } from '../../../shared/text.ts';
import { canChoose, heldText } from '../describe/fields.ts';
import { follow } from '../describe/successor.ts';
import { nameOf } from '../guard/meaning.ts';
import { refused, stale } from '../guard/verify.ts';
import { beginStep, noteEffect } from '../settle/activity.ts';
import { reach, ready } from './aim.ts';
import { choose } from './choose.ts';
import { inMoves } from './moves.ts';
import { announce, expectReadBack } from './read-back.ts';

function placeByLabel(select: HTMLSelectElement, labels: string[], wanted: string): number | Declined {
  const options = Array.from(select.options, (option, index) => ({
    option,
    label: labels[index] ?? '',
    place: index + 1,
  }));
  const folded = fold(wanted);
  // Tables show no values, so a text that is a word of some label was not meant as one.
  const near = options.filter(({ label }) => ` ${fold(label)} `.includes(` ${folded} `));
  const tests = [
    ({ label }) => label === wanted.trim(),
    ({ label }) => fold(label) === folded,
    ({ option }) => option.value === wanted && near.length === 0,
  ] satisfies ((entry: (typeof options)[number]) => boolean)[];
  for (const test of tests) {
    const matches = options.filter(test);
    const [only, second] = matches.some(({ option }) => canChoose(option))
      ? matches.filter(({ option }) => canChoose(option))
      : matches;
    if (only && second && only.option.value !== second.option.value) {
      return refused(
        `several options fit ${quote(wanted)}: ${only.place} and ${second.place}. Give the target as number:option.`,
      );
    }
    if (only) return only.place;
  }
  const alike = options.filter(({ label }) => fold(label).includes(folded));
  const examples = (alike.length > 0 ? alike : options).slice(0, 8).map(({ label }) => quote(label, 40));
  return refused(`no option is labelled ${quote(wanted)}. Options include ${examples.join(', ')}.`);
}

export async function select(
  check: TargetCheck,
  choice: { place?: number; label?: string },
): ReturnType<TypingApi['select']> {
  const target = await reach(check, 'SELECT');
  if (target.kind !== 'target') return target;
  const { shown, now } = target;
  const list = target.element;
  if (!(list instanceof HTMLSelectElement)) {
    return choice.label?.trim()
      ? inMoves(target, choose(target, check, choice.label))
      : refused(`${nameOf(now)} lists no numbered options. Give its number alone, and the option's label in text.`);
  }
  const place = choice.place ?? placeByLabel(list, now.options, choice.label ?? '');
  if (typeof place !== 'number') return place;

  const [option, before, label = ''] = [list.options[place - 1], shown.options[place - 1], now.options[place - 1]];
  if (choice.place !== undefined) {
    if (before === undefined) return refused(`${nameOf(now)} was shown with options 1 to ${shown.options.length}.`);
    if (before !== label) return stale(`option ${place} changed from ${quote(before)} to ${quote(label)}.`);
  }
  if (!option || !canChoose(option)) return refused(`the option ${quote(label)} is disabled. Choose a listed one.`);

  const [follower, wantedLabel] = [follow(list), option.label];
  const wanted = !list.multiple || !option.selected;
  expectReadBack(() => {
    const current = follower() ?? list;
    const isChosen = Array.from(current.selectedOptions).some((chosen) => chosen.label === wantedLabel);
    return isChosen === wanted ? null : { holds: heldText(current) };
  });

  beginStep();
  list.focus({ preventScroll: true });
  const differs = option.selected !== wanted;
  option.selected = wanted;
  if (differs) announce(list);
  else noteEffect();
  return wanted ? ready(now) : { kind: 'ready', label: `${ready(now).label}, which cleared ${quote(label)}` };
}
