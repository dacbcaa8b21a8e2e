// Date, time, colour and range inputs. Their keys depend on the locale, so their value is set by script.
import type { Ready } from '../../../shared/page-target.ts';
import type { Done, InMoves } from '../../../shared/page-typing.ts';
import type { Declined } from '../../../shared/steps.ts';
import { quote } from '../../../shared/text.ts';
import { labelOf } from '../describe/naming.ts';
import { isSetField, takesText } from '../describe/roles.ts';
import { elementOf } from '../guard/guards.ts';
import { refused, type Target } from '../guard/verify.ts';
import { beginStep } from '../settle/activity.ts';
import { ready } from './aim.ts';
import { inMoves, type Moves } from './moves.ts';
import { announce } from './read-back.ts';
import { sliderFault, slideRange } from './slider.ts';
import { expectText } from './typed-text.ts';

const VALUE_FORMS: Record<string, string> = {
  date: '2031-03-09',
  time: '18:45',
  'datetime-local': '2031-03-09T18:45',
  month: '2031-03',
  week: '2031-W10',
  color: '#336699',
};

/** The value as this kind of input would hold it, or undefined if it would not take it. */
function standardValue(field: HTMLInputElement, typed: string): string | undefined {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/^(\d{4})\/(\d\d)\//, '$1-$2-')
    .replace(/^(\d:\d\d)/, '0$1');
  if (field.type === 'color') return /^#?[\da-f]{6}$/i.test(text) ? `#${text.slice(-6).toLowerCase()}` : undefined;
  if (field.type === 'range') {
    const inRange = text !== '' && Number(text) >= Number(field.min || 0) && Number(text) <= Number(field.max || 100);
    return inRange ? String(Number(text)) : undefined;
  }
  const trial = Object.assign(document.createElement('input'), { type: field.type, value: text });
  return trial.value || (text === '' ? '' : undefined);
}

function valueFault(field: HTMLInputElement, text: string): string {
  const range = `a number from ${field.min || 0} to ${field.max || 100}`;
  const form = VALUE_FORMS[field.type] ? `the form ${VALUE_FORMS[field.type]}` : range;
  return `${quote(text)} is not a value for ${quote(labelOf(field, field.type), 80)}. Use ${form}.`;
}

export function checkValue(guard: number, text: string): string | null {
  const field = elementOf(guard);
  if (field && !takesText(field)) return sliderFault(field, text);
  return field && isSetField(field) && standardValue(field, text) === undefined ? valueFault(field, text) : null;
}

async function* setRange(field: HTMLInputElement, { now }: Target, value: string): Moves<Ready | Declined> {
  const fault = yield* slideRange(field, value);
  expectText([field], value);
  return fault ?? ready(now);
}

export function setValue(field: HTMLInputElement, target: Target, text: string): Done | InMoves | Declined {
  const value = standardValue(field, text);
  if (value === undefined) return refused(valueFault(field, text));
  beginStep();
  field.focus({ preventScroll: true });
  if (field.type === 'range') return inMoves(target, setRange(field, target, value));
  field.value = value;
  announce(field);
  expectText([field], value);
  return { ...ready(target.now), way: 'set' };
}
