const SEPARATOR = /[\s()\-/_:+·–]/u;

/** Phone, card and account numbers are this long. A shorter number may be a date, a range or a fraction. */
const MIN_REGROUPED_DIGITS = 9;

/** Stands for a hyphen or a slash. No tidied text holds it. */
const BREAK = '\n';

/** Whether a field that holds `held` has taken `typed`, allowing for the separators that a mask adds. */
export function tookText(typed: string, held: string): boolean {
  const [wanted, actual] = [tidy(typed), tidy(held)];
  if (/\S\s*\n\s*\S/.test(typed) && !held.includes('\n')) return false;
  if (wanted === actual) return true;
  if (wanted.startsWith('-') !== actual.startsWith('-')) return false;

  const kept = mustKeep(wanted);
  let next = 0;
  for (let index = 0; index < actual.length; index++) {
    if (actual[index] === kept[next] || (kept[next] === BREAK && /[-/]/.test(actual.charAt(index)))) next++;
    else if (!isSeparator(actual, index)) return false;
  }
  return next === kept.length;
}

/** A mask may regroup a long number as it likes. In words, a lost space or hyphen is a loss. */
function mustKeep(text: string): string {
  if (/\p{L}/u.test(text)) return text;
  const isLong = text.replace(/\D/g, '').length >= MIN_REGROUPED_DIGITS;
  return text.replace(/[\s()]/g, '').replace(/(?!^)[-/]/g, isLong ? '' : BREAK);
}

function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** A point or comma groups thousands or a date. Anywhere else it would turn 1500 into 15.00. */
function isSeparator(text: string, index: number): boolean {
  const character = text.charAt(index);
  if (character !== '.' && character !== ',') return SEPARATOR.test(character);
  return /^\d{3}(?!\d)/.test(text.slice(index + 1)) || text.split(character).length > 2;
}

/** Whether a field that held `before` holds the same value now, in another letter case or written as a price or a date. */
export function sameButForFormat(before: string, now: string): boolean {
  if (tookText(before.toLowerCase(), now.toLowerCase())) return true;
  const [old = '', fresh = ''] = [before, now].map((text) => text.normalize('NFKC').trim());
  const amount = (text: string, grouping: RegExp): number =>
    Number(
      text
        .replace(/[^\d.,-]/g, '')
        .replace(grouping, '')
        .replace(',', '.'),
    );
  if (/^-?[\d.,\s]*\d$/.test(old) && /^\D{0,4}\d[\d.,\s']*\D{0,4}$/.test(fresh)) {
    const typed = amount(old, /,(?=\d{3}(?!\d))/g);
    return [/,(?=\d{3}(?!\d))/g, /\.(?=\d{3}(?:[.,]|$))/g].some((grouping) => amount(fresh, grouping) === typed);
  }
  const parts = (text: string): string => text.replace(/(?<!\d)0+(?=\d)/g, '').replace(/[-/.\s]+/g, '-');
  return /^[\d\s./:-]+$/.test(old) && parts(old) === parts(fresh);
}
