// When two readings of a target mean the same.
import { quote } from './text.ts';

const UNIT = String.raw`(?:seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|weeks?|wks?|months?|mos?|years?|yrs?|[smhdwy])\b`;
const AMOUNT = String.raw`(?:\d+\s*|(?:an?|a few|few|one)\s+)`;
const SPAN = String.raw`(?:(?:about|less than|almost|over)\s+)?(?:\b${AMOUNT}${UNIT}[,\s]*(?:and\s+)?){0,3}\b${AMOUNT}${UNIT}`;
const CJK_SPAN = String.raw`(?:\d+\s*(?:秒钟?|分钟?|小时|時間|天|日|周|个月|年|초|분|시간|일)\s*){1,4}`;

const TIMES = new RegExp(
  [
    String.raw`(?<![\d:])\d{1,3}:[0-5]\d(?::[0-5]\d(?:\.\d{1,3})?)?(?![\d:])(?:\s?[ap]\.?m\b\.?)?`,
    String.raw`\b\d\d(?: : [0-5]\d){1,3}\b`,
    String.raw`${SPAN}\s+(?:ago|left|remaining)\b`,
    String.raw`\bin\s+${SPAN}`,
    // Seconds alone are a countdown. Days or minutes alone may be what is being bought, and 1990s is a decade.
    String.raw`(?:\b\d{1,3}\s*${UNIT}[,\s]*){0,3}\b\d{1,3}\s*(?:seconds?|secs?|s)\b`,
    String.raw`\b(?:just now|moments? ago)\b`,
    String.raw`${CJK_SPAN}(?:前|后|後|전|후)|(?:\d+\s*(?:小时|分钟?)\s*){0,2}\d+\s*秒钟?|刚刚`,
    String.raw`\b(?:vor|il y a|hace)\s+\d+\s+(?:sekund|minut|stund|tag|second|heure|jour|segund|hora|día)[a-zé]*`,
  ].join('|'),
  'gi',
);
// The pattern above is slow to compile, and most texts that differ never need it.
const MAY_HOLD_TIME = /\d ?:|\d\s*[a-z\u4e00-\ud7af]|ago|now|left|remaining|\bin a|刚/i;

/** Replaces clock times, countdowns and relative times by one mark. Other numbers stay. */
export function withoutTimes(text: string): string {
  return MAY_HOLD_TIME.test(text) ? text.replace(TIMES, '⏱') : text;
}

export function sameText(before: string, now: string): boolean {
  return before === now || withoutTimes(before) === withoutTimes(now);
}

const ROUND_TIME = /(?<![\d:])\d{1,2}:(?:00|15|30|45)(?![\d:])/g;

/** A clock does not go from one quarter of an hour to another between two looks. A time slot does. */
export function sameLabel(before: string, now: string): boolean {
  if (before === now) return true;
  const [old, fresh] = [before, now].map((label) => label.match(ROUND_TIME)?.join());
  return sameText(before, now) && (!old || !fresh || old === fresh);
}

/** Every word is still there, in order. The pointer's arrival may add words, such as a row's hover buttons. */
export function keepsWords(before: string, now: string): boolean {
  if (before === now) return true;
  const words = withoutTimes(now).split(' ');
  let next = 0;
  return withoutTimes(before)
    .split(' ')
    .every((word) => word === '' || (next = words.indexOf(word, next) + 1) > 0);
}

/** Words of either text that are quoted around the place where they part. */
const WORDS_BEFORE = 4;

/** `from "…" to "…"`, cut to the place where the two differ. */
export function fromTo(before: string, now: string): string {
  const [old, fresh] = [before.split(' '), now.split(' ')];
  if (Math.max(before.length, now.length) <= 160) return `from ${quote(before)} to ${quote(now)}`;
  const parting = old.findIndex((word, index) => !sameText(word, fresh[index] ?? ''));
  const start = Math.max(0, (parting < 0 ? old.length : parting) - WORDS_BEFORE);
  const excerpt = (words: string[]): string => quote((start > 0 ? '… ' : '') + words.slice(start).join(' '), 160);
  return `from ${excerpt(old)} to ${excerpt(fresh)}`;
}
