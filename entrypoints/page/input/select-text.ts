// SELECT_TEXT. No key or drag can name words, so the selection is made by script.
import type { Span } from '../../../shared/editors.ts';
import type { TargetCheck } from '../../../shared/page-target.ts';
import type { TypingApi } from '../../../shared/page-typing.ts';
import { quote } from '../../../shared/text.ts';
import { codeEditorOf } from '../describe/editor-value.ts';
import { isSetField, isTextField } from '../describe/roles.ts';
import { isSecret } from '../describe/secrecy.ts';
import { isEditor } from '../dom/text.ts';
import { closest, focusedElement } from '../dom/tree.ts';
import { nameOf } from '../guard/meaning.ts';
import { refused } from '../guard/verify.ts';
import { reportScriptInput } from '../guard/veto.ts';
import { beginStep, noteEffect } from '../settle/activity.ts';
import { reach, ready } from './aim.ts';
import { type Content, contentOf } from './content.ts';
import { hasFocus } from './keys.ts';
import { expectReadBack } from './read-back.ts';

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** The places of the words, by the strictest reading that finds any. A table shows them with their spaces collapsed. */
function placesOf(words: string, text: string): Span[] {
  const spaced = words.trim().split(/\s+/).map(escaped).join('[\\s\\u200b\\ufeff]+');
  const loose = spaced.replace(/['‘’]/g, "['‘’]").replace(/["“”]/g, '["“”]');
  const edge = '[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\d_]';
  const whole = (source: string): string => `(?<!${edge})${source}(?!${edge})`;
  const exact = [escaped(words), spaced].filter(Boolean);
  const patterns = [
    ...[...exact.map(whole), ...exact].map((source) => new RegExp(source, 'gu')),
    ...(loose ? [whole(loose), loose] : []).map((source) => new RegExp(source, 'giu')),
  ];
  const found = patterns.find((pattern) => text.search(pattern) >= 0);
  return Array.from(found ? text.matchAll(found) : [], ({ index, 0: match }) => ({
    from: index,
    to: index + match.length,
  }));
}

function selectedIn(content: Content | undefined): string {
  return content?.selection ? content.text.slice(content.selection.from, content.selection.to) : '';
}

/** Keys act on a selection only if the focus is where it is. */
function focusFor(element: Element): void {
  const taker = isTextField(element) || codeEditorOf(element) ? element : closest(element, isEditor);
  if (taker) (taker as HTMLElement).focus({ preventScroll: true });
  else (focusedElement() as HTMLElement).blur();
}

export async function selectText(check: TargetCheck, words: string): ReturnType<TypingApi['selectText']> {
  const target = await reach(check, 'SELECT_TEXT');
  if (target.kind !== 'target') return target;
  const { element, now } = target;
  const before = isSetField(element) ? undefined : contentOf(element);
  if (!before?.text) return refused(`${nameOf(now)} has no text that can be selected.`);
  // Trying words would tell what it holds.
  if (words && isSecret(element)) return refused(`${nameOf(now)} is secret. Without text, all of it is selected.`);

  const places = words ? placesOf(words, before.text) : [{ from: 0, to: before.text.length }];
  const current = before.kind === 'elements' || hasFocus(element) ? before.selection : undefined;
  const index = (places.findIndex(({ from, to }) => from === current?.from && to === current.to) + 1) % places.length;
  const span = places[index];
  if (!span) return refused(`${nameOf(now)} does not hold ${quote(words)}. browser_read with within gives its text.`);

  const wanted = before.text.slice(span.from, span.to);
  expectReadBack(() => {
    const selected = selectedIn(contentOf(element));
    if (selected.trim() === wanted.trim()) return null;
    return isSecret(element) ? 'secret' : { holds: selected };
  });
  beginStep();
  reportScriptInput();
  focusFor(element);
  // An editor may draw its text anew as it gets the focus.
  contentOf(element)?.select(words ? span : undefined);
  noteEffect();
  const several = `${quote(words, 60)} occurs ${places.length} times, and number ${index + 1} is selected. The same step again selects the next.`;
  return { ...ready(now), note: places.length > 1 ? several : undefined };
}
