const SEPARATOR = /[\s()\-/_:+·–]/u;

/** Whether a field that holds `held` has taken `typed`, allowing for the separators that a mask adds. */
export function tookText(typed: string, held: string): boolean {
  const [wanted, actual] = [tidy(typed), tidy(held)];
  if (/\S\s*\n\s*\S/.test(typed) && !held.includes('\n')) return false;
  if (wanted === actual) return true;
  if (wanted.startsWith('-') !== actual.startsWith('-')) return false;

  // A mask may regroup a number with separators of its own. In words, a lost space or hyphen is a loss.
  const kept = /\p{L}/u.test(wanted) ? wanted : wanted.replace(/(?!^)[\s()\-/]/g, '').replace(/^\(/, '');
  let next = 0;
  for (let index = 0; index < actual.length; index++) {
    if (actual[index] === kept[next]) next++;
    else if (!isSeparator(actual, index)) return false;
  }
  return next === kept.length;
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
