// Clocks, countdowns and ages in page text, and how far each may tick while still meaning the same.

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** Each unit's length in seconds, by how its name starts. */
const UNITS: [name: RegExp, seconds: number][] = [
  [/^(mo|个月)/i, 30 * DAY],
  [/^(st|h|小时|時間|시간)/i, HOUR],
  [/^(s|秒|초)/i, 1],
  [/^(m|分|분)/i, MINUTE],
  [/^(d|tag|jour|天|日|일)/i, DAY],
  [/^(w|周)/i, 7 * DAY],
  [/^(y|年)/i, 365 * DAY],
];

const UNIT = String.raw`(?:seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|weeks?|wks?|months?|mos?|years?|yrs?|[smhdwy])\b`;
const AMOUNT = String.raw`(?:\d+\s*|(?:an?|a few|few|one)\s+)`;
const SPAN = String.raw`(?:(?:about|less than|almost|over)\s+)?(?:\b${AMOUNT}${UNIT}[,\s]*(?:and\s+)?){0,3}\b${AMOUNT}${UNIT}`;
const CJK_UNIT = '秒钟?|分钟?|小时|時間|天|日|周|个月|年|초|분|시간|일';

const TIMES = new RegExp(
  [
    String.raw`(?<![\d:])\d{1,3}:[0-5]\d(?::[0-5]\d(?:\.\d{1,3})?)?(?![\d:])(?:\s?[ap]\.?m\b\.?)?`,
    String.raw`\b\d\d(?: : [0-5]\d){1,3}\b`,
    String.raw`${SPAN}\s+(?:ago|left|remaining)\b`,
    String.raw`\bin\s+${SPAN}`,
    // Seconds alone are a countdown. Days or minutes alone may be what is being bought, and 1990s is a decade.
    String.raw`(?:\b\d{1,3}\s*${UNIT}[,\s]*){0,3}\b\d{1,3}\s*(?:seconds?|secs?|s)\b`,
    String.raw`\b(?:just now|moments? ago)\b`,
    String.raw`(?:\d+\s*(?:${CJK_UNIT})\s*){1,4}(?:前|后|後|전|후)|(?:\d+\s*(?:小时|分钟?)\s*){0,2}\d+\s*秒钟?|刚刚`,
    String.raw`\b(?:vor|il y a|hace)\s+\d+\s+(?:sekund|minut|stund|tag|second|heure|jour|segund|hora|día)[a-zé]*`,
  ].join('|'),
  'gi',
);

// The pattern above is slow to compile, and most texts that differ never need it.
const MAY_HOLD_TIME = /\d ?:|\d\s*[a-z\u4e00-\ud7af]|ago|now|left|remaining|\bin a|刚/i;
const PART = new RegExp(String.raw`(\d+|\b(?:an?|few|one)\b)\s*(?!few)(${CJK_UNIT}|[a-zí]+)`, 'gi');
const PAST = /ago|now|vor|il y a|hace|前|전|刚/i;
/** The words after which `9s` is a countdown although they are written like a product's name. */
const COUNTS_DOWN = /^(re(send|try|fresh|direct)|skip|wait|clos|elapsed|time|undo|cancel|confirm|continue|ok|ad$)/i;

/** A clock's two readings are never quite `elapsed` apart. */
const JITTER_S = 2;

/** `5S`, and the `5s` of `iPhone 5s`. */
function isModelName(found: string, before: string): boolean {
  if (/^\d+S$/.test(found)) return true;
  const word = /^\ds$/.test(found) && /(\p{L}*\p{Lu}\p{L}*) $/u.exec(before.slice(-40))?.[1];
  return Boolean(word) && !COUNTS_DOWN.test(word || '');
}

/** The text with a mark for each time in it, and those times. */
export function splitTimes(text: string): { rest: string; times: string[] } {
  const times: string[] = [];
  if (!MAY_HOLD_TIME.test(text)) return { rest: text, times };
  const rest = text.replace(TIMES, (found: string, offset: number) => {
    if (isModelName(found, text.slice(0, offset))) return found;
    times.push(found);
    return '⏱';
  });
  return { rest, times };
}

/** In seconds from now, with the smallest unit that it is given in. */
function spanOf(time: string): { value: number; unit: number } {
  const parts = Array.from(time.matchAll(PART), ([, amount = '', name = '']) => {
    const unit = UNITS.find(([start]) => start.test(name))?.[1] ?? 0;
    return { unit, value: unit * (/^\d/.test(amount) ? Number(amount) : 1) };
  }).filter(({ unit }) => unit > 0);
  const value = parts.reduce((sum, part) => sum + part.value, 0);
  return { value: PAST.test(time) ? -value : value, unit: parts.at(-1)?.unit ?? MINUTE };
}

function clockTicked(before: string, now: string, elapsed: number): boolean {
  const [old = [], fresh = []] = [before, now].map((time) => {
    const parts = time.split(':').map((part) => parseInt(part, 10));
    const half = /[ap]/i.exec(time)?.[0].toLowerCase();
    return half ? parts.with(0, ((parts[0] ?? 0) % 12) + (half === 'p' ? 12 : 0)) : parts;
  });
  const count = (parts: number[]): number =>
    parts.reduce((sum, part, place) => sum * (parts.length - place === 3 && place > 0 ? 24 : 60) + part, 0);
  const step = count(fresh) - count(old);
  const isShort = old.length === 2 && fresh.length === 2;
  const apart = Math.abs(step) * (isShort ? MINUTE : 1);
  // A time of day passes midnight.
  if (Math.min(apart, Math.abs(DAY - apart)) <= elapsed + MINUTE) return true;
  if (!isShort || /[ap]/i.test(before)) return false;

  // Two figures may be minutes and seconds too. A slot's or a departure's must not pass for those: slots are round,
  // and from five o'clock on a later one is likelier than a stopwatch that has run ahead.
  if ([old, fresh].every(([, minutes = 0]) => minutes % 5 === 0)) return Math.abs(Math.abs(step) - elapsed) <= JITTER_S;
  return Math.abs(step) <= elapsed + (step > 0 && (old[0] ?? 0) >= 5 ? JITTER_S : MINUTE);
}

/** Whether `before` can have become `now` by the time that has passed plus a minute, or by one of its own unit. */
export function ticked(before: string, now: string, elapsedMs: number): boolean {
  if (before === now) return true;
  const elapsed = elapsedMs / 1000;
  if (before.includes(':') || now.includes(':')) {
    return before.includes(':') && now.includes(':') && clockTicked(before, now, elapsed);
  }
  const [old, fresh] = [spanOf(before), spanOf(now)];
  return Math.abs(fresh.value - old.value) <= Math.max(elapsed + MINUTE, Math.min(old.unit, fresh.unit));
}
