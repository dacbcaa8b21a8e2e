// TYPE_TEXT on a slider, and on a spinbutton with no text field. Arrow keys move it, and each stride is measured.
import type { InMoves } from '../../../shared/page-typing.ts';
import type { Ready } from '../../../shared/page-target.ts';
import type { Declined } from '../../../shared/steps.ts';
import { fold, quote } from '../../../shared/text.ts';
import { valueOf } from '../describe/fields.ts';
import { drawnBoxOf } from '../describe/hidden-input.ts';
import { labelOf } from '../describe/naming.ts';
import { declaredRole } from '../describe/roles.ts';
import { follow } from '../describe/successor.ts';
import { nameOf } from '../guard/meaning.ts';
import { refused, type Target } from '../guard/verify.ts';
import { ready } from './aim.ts';
import { inMoves, type Moves, press } from './moves.ts';
import { announce, expectReadBack } from './read-back.ts';

/** The page draws itself anew for each. */
const MAX_PRESSES = 2000;

/** Strides may differ along the track, as on a logarithmic one, so the way is measured again this often. */
const MAX_ROUNDS = 12;

/** A slider whose values are words has few. */
const MAX_WORDS = 50;

type Keys = [string, string];
const ACROSS: Keys = ['ArrowRight', 'ArrowLeft'];
const UPRIGHT: Keys = ['ArrowUp', 'ArrowDown'];
const BY_PAGE: Keys = ['PageUp', 'PageDown'];

/** Reads `35`, `35%` and `$1,200`. NaN for anything else. */
function numberIn(text: string): number {
  const plain = text
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/,(?=\d{3}(?!\d))/g, '');
  return Number(/^[^\p{L}\d.-]*(-?\d*\.?\d+)\D*$/u.exec(plain)?.[1]);
}

function levelOf(slider: Element): number {
  return Number(slider instanceof HTMLInputElement ? slider.value : (slider.ariaValueNow ?? numberIn(valueOf(slider))));
}

/** Sums of decimal strides are not exact. */
const isSame = (one: number, other: number): boolean => Math.abs(one - other) < 1e-9;

/** Its number is only a place among values that it shows in other terms. */
function showsOtherTerms(slider: Element): boolean {
  return Boolean(slider.ariaValueText) && numberIn(slider.ariaValueText ?? '') !== levelOf(slider);
}

export function sliderFault(slider: Element, text: string): string | null {
  if (showsOtherTerms(slider) && text.trim()) return null;
  const [least, most] = [Number(slider.ariaValueMin ?? -Infinity), Number(slider.ariaValueMax ?? Infinity)];
  if (numberIn(text) >= least && numberIn(text) <= most) return null;
  const range = [Number.isFinite(least) && ` from ${least}`, Number.isFinite(most) && ` to ${most}`].filter(Boolean);
  return `${quote(text)} is not a value for ${quote(labelOf(slider, 'slider'), 80)}. Use a number${range.join('')}.`;
}

class Slider {
  private readonly current: () => Element;
  private presses = 0;
  /** Why the last key was not sent. */
  fault: Declined | null = null;

  constructor(element: Element) {
    const follower = follow(element);
    this.current = () => follower() ?? element;
  }

  get level(): number {
    return levelOf(this.current());
  }

  get shown(): string {
    return valueOf(this.current());
  }

  get wasPressed(): boolean {
    return this.presses > 0;
  }

  /** Returns how far it went. */
  private async *push(key: string, times = 1): Moves<number> {
    const before = this.level;
    this.fault ??= yield* press(this.current(), key, times);
    if (!this.fault) this.presses += times;
    return this.level - before;
  }

  private get arrows(): Keys[] {
    const element = this.current();
    const isUpright = element.ariaOrientation === 'vertical' || declaredRole(element) === 'spinbutton';
    return isUpright || element.localName === 'input' ? [UPRIGHT, ACROSS] : [ACROSS, UPRIGHT];
  }

  /** Goes as near as these keys can. Returns their stride, or 0 if they do nothing. */
  private async *approach(wanted: number, keys: Keys, farEnough = Infinity): Moves<number> {
    let [up, down] = keys;
    let stride = 0;
    for (let round = 0; round < MAX_ROUNDS && !isSame(this.level, wanted); round++) {
      const gap = wanted - this.level;
      const times = stride ? Math.round(Math.abs(gap) / stride - 1e-6) : 1;
      if (times <= 0 || times > Math.min(farEnough, MAX_PRESSES - this.presses)) break;
      const moved = yield* this.push(gap > 0 ? up : down, times);
      if (moved === 0) break;
      // It runs the other way, as in a page that is written from the right.
      if (moved * gap < 0) [up, down] = [down, up];
      stride = Math.abs(moved) / times;
    }
    return stride;
  }

  async *goTo(wanted: number): Moves<void> {
    const { ariaValueMin: least, ariaValueMax: most } = this.current();
    const end = wanted === Number(least ?? NaN) ? 'Home' : wanted === Number(most ?? NaN) ? 'End' : undefined;
    if (end && !isSame(this.level, wanted)) yield* this.push(end);
    for (const keys of this.arrows) {
      const stride = yield* this.approach(wanted, keys, 100);
      if (stride === 0) continue;
      if (Math.abs(wanted - this.level) <= stride / 2) return;
      yield* this.approach(wanted, BY_PAGE);
      return void (yield* this.approach(wanted, keys));
    }
  }

  /** Steps one way and then the other until it shows the words. Returns all that it has shown. */
  async *search(fits: () => boolean): Moves<string[]> {
    const seen = new Map([[this.level, this.shown]]);
    for (const key of this.arrows[0] ?? []) {
      for (let count = 0; count < MAX_WORDS && !fits() && (yield* this.push(key)) !== 0; count++) {
        seen.set(this.level, this.shown);
      }
    }
    return Array.from(seen)
      .sort(([one], [other]) => one - other)
      .map(([, words]) => words);
  }
}

async function* slide({ element, now }: Target, text: string): Moves<Ready | Declined> {
  const slider = new Slider(element);
  const [start, wanted, byWords] = [slider.level, numberIn(text), showsOtherTerms(element)];
  const fits = (): boolean =>
    byWords ? fold(slider.shown) === fold(text) || numberIn(slider.shown) === wanted : isSame(slider.level, wanted);
  if (byWords) {
    const seen = yield* slider.search(fits);
    if (!fits()) yield* slider.goTo(start);
    if (!fits() && !slider.fault && isSame(slider.level, start)) {
      const values = seen.slice(0, 12).map((words) => quote(words, 40));
      return refused(`${nameOf(now)} has no value ${quote(text)}. Its values include ${values.join(', ')}.`);
    }
  } else yield* slider.goTo(wanted);
  if (slider.fault && !slider.wasPressed) return slider.fault;
  expectReadBack(() => (fits() ? null : { holds: slider.shown }));
  return ready(now);
}

export function setSlider(target: Target, text: string): InMoves | Declined {
  const fault = sliderFault(target.element, text);
  return fault ? refused(fault) : inMoves(target, slide(target, text));
}

/** Pages commit a range only on a real key or pointer. So script takes it to one step short, and a key does the rest. */
export async function* slideRange(field: HTMLInputElement, value: string): Moves<Declined | null> {
  const start = field.value;
  field.value = value;
  const wanted = field.value;
  if (wanted === start) return null;
  if (field.step !== 'any') {
    if (Number(wanted) > Number(start)) field.stepDown();
    else field.stepUp();
    // Behind a drawing, the page keeps the value itself, and steps on from what it knows.
    const isTold = drawnBoxOf(field) !== undefined && field.value !== start;
    if (isTold) announce(field);
    const slider = new Slider(field);
    yield* slider.goTo(Number(wanted));
    if (slider.fault && !isTold) {
      field.value = start;
      return slider.fault;
    }
    if (field.value === wanted) return null;
  }
  field.value = wanted;
  announce(field);
  return null;
}
