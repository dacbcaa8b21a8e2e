// Readies the read-back of typed text, for each kind of thing that takes it.
import { tookText } from '../../../shared/read-back.ts';
import { codeEditorOf, editorValue } from '../describe/editor-value.ts';
import { heldText } from '../describe/fields.ts';
import { drawnBoxOf } from '../describe/hidden-input.ts';
import { declaredRole, isTextField } from '../describe/roles.ts';
import { isSecret } from '../describe/secrecy.ts';
import { follow } from '../describe/successor.ts';
import { isEditor } from '../dom/text.ts';
import { allIn, matches } from '../dom/tree.ts';
import { watchTyped } from '../guard/typed-value.ts';
import { FlatText } from './flat-text.ts';
import { expectReadBack } from './read-back.ts';

const MAX_HELD = 1000;

/** A long text is quoted from this far before its first difference. */
const LEAD = 60;

export function suggests(field: Element): boolean {
  return (
    /^(combobox|searchbox)$/.test(declaredRole(field) ?? '') ||
    matches(field, '[aria-autocomplete]:not([aria-autocomplete=none]), :is([role=search], [role=combobox], search) *')
  );
}

function mismatch(fields: Element[], wanted: string, held: string): { holds: string } | 'secret' {
  if (fields.some(isSecret)) return 'secret';
  let same = 0;
  while (same < held.length && held[same] === wanted[same]) same++;
  const start = same > LEAD * 2 ? same - LEAD : 0;
  return { holds: (start > 0 ? '…' : '') + held.slice(start, start + MAX_HELD) };
}

/** A part of a date shows `03` or `Mar` for a typed 3. */
function tookNumber(field: Element, text: string): boolean {
  return !isTextField(field) && declaredRole(field) === 'spinbutton' && field.ariaValueNow === String(Number(text));
}

/** `text` is all that the fields are to hold. Returns a way to get them as the page then has them. */
export function expectText(fields: Element[], text: string): () => Element[] {
  const followers = fields.map(follow);
  const current = (): Element[] => followers.map((follower, index) => follower() ?? (fields[index] as Element));
  expectReadBack(() => {
    const held = current().map(heldText).join('');
    const [field, second] = current();
    const took = tookText(text, held) || (field && tookNumber(field, text));
    // A field that suggests trades its text for a choice, or clears it, in the ordinary course of things.
    if (took && field && !second && isTextField(field) && !suggests(field)) watchTyped(() => current()[0] ?? field);
    return took ? null : mismatch(fields, text, held);
  });
  return current;
}

/** In code every space counts. */
export function expectCode(field: Element, text: string): void {
  expectReadBack(() => {
    const held = editorValue(field) ?? '';
    return held === text ? null : mismatch([field], text, held);
  });
}

const squeezed = (text: string): string => text.replace(/[\s\u200b\ufeff]+/g, '');

/** All that can be known of an editor that tells nothing is what it draws: the lines around the caret. */
export function expectDrawn(field: Element, text: string): void {
  const box = codeEditorOf(field) ?? drawnBoxOf(field) ?? field;
  const drawn = (): string => new FlatText(box).text;
  const before = squeezed(drawn());
  expectReadBack(() => {
    const [now, lastLine] = [squeezed(drawn()), squeezed(text.trimEnd().split('\n').at(-1) ?? '')];
    const took = lastLine ? now.includes(lastLine) : text !== '' || now === '' || now.length < before.length;
    return took ? null : mismatch([field], '', drawn());
  });
}

function editableAreas(root: ParentNode): Element[] {
  return allIn(root, '[contenteditable]').filter((area) => isEditor(area) && !area.parentElement?.isContentEditable);
}

/**
 * The area is to hold `before`, `text` and `after`. A block editor spreads that over the blocks that it adds.
 * Where the caret stood between two blocks cannot be told from their text, so only `text` must keep its spaces.
 */
export function expectInArea(area: Element, [before, text, after]: [string, string, string]): () => Element[] {
  const [root, follower] = [area.getRootNode() as ParentNode, follow(area)];
  const known = new Set(editableAreas(root));
  const current = (): Element => follower() ?? area;
  expectReadBack(() => {
    const isOurs = (other: Element): boolean => other === current() || (text.includes('\n') && !known.has(other));
    const blocks = editableAreas(root).filter(isOurs);
    const held = (blocks.length > 0 ? blocks : [current()]).map((block) => new FlatText(block).text).join('\n');
    const wanted = before + text + after;
    const keepsRest = squeezed(held) === squeezed(wanted);
    const took = tookText(wanted, held) || tookNumber(current(), wanted) || (keepsRest && holdsWords(held, text));
    return took ? null : mismatch([area], wanted, held);
  });
  return () => [current()];
}

function holdsWords(held: string, text: string): boolean {
  const plain = (words: string): string =>
    words
      .replace(/[\u200b\ufeff]/g, '')
      .replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' '))
      .trim();
  return plain(held).includes(plain(text));
}
