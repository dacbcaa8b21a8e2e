// The page's half of TYPE_TEXT and INSERT_TEXT.
import type { Span } from '../../../shared/editors.ts';
import type { TargetCheck } from '../../../shared/page-target.ts';
import type { Typing, TypingApi, TypingPlan } from '../../../shared/page-typing.ts';
import type { Declined } from '../../../shared/steps.ts';
import { CJK } from '../../../shared/text.ts';
import { noteTyping } from '../describe/context.ts';
import { isTerminal } from '../describe/hidden-input.ts';
import { isInput, isSetField, isTextField, takesText } from '../describe/roles.ts';
import { boxesWith, isSecret, markSecret } from '../describe/secrecy.ts';
import { hears } from '../dom/hears.ts';
import { classOf } from '../dom/pass.ts';
import { focusedElement, matches } from '../dom/tree.ts';
import { nameOf } from '../guard/meaning.ts';
import { refused, type Target } from '../guard/verify.ts';
import { expectKeys } from '../guard/veto.ts';
import { beginStep } from '../settle/activity.ts';
import { reach, ready } from './aim.ts';
import { type Content, contentOf } from './content.ts';
import { giveFocus, hasFocus, verifyFocus } from './keys.ts';
import { expectReadBack } from './read-back.ts';
import { setValue } from './set-value.ts';
import { setSlider } from './slider.ts';
import { expectCode, expectDrawn, expectInArea, expectText, suggests } from './typed-text.ts';

/** Longer text goes in at once even where keys are heard, as a person would paste it. */
const MAX_KEY_BY_KEY = 64;

const NEEDS_INPUT_METHOD = new RegExp(`${CJK}|\\p{scx=Hangul}`, 'u');

interface Plan extends Pick<TypingPlan, 'way' | 'first' | 'empty'> {
  /** What may take the keys. */
  fields(): Element[];
  /** Runs just before the first key. */
  onFirst?(): void;
}

let typedInto = (): Element[] => [];

/** What the field held as the composition last changed it, before the page's own handlers ran. */
let composed: { field: HTMLInputElement | HTMLTextAreaElement; value: string } | undefined;

function noteComposition(event: Event): void {
  const field = focusedElement();
  composed = (event as InputEvent).isComposing && isTextField(field) ? { field, value: field.value } : undefined;
}

function wayOf(field: Element, text: string): TypingPlan['way'] {
  // Chrome turns input methods off in these.
  if (NEEDS_INPUT_METHOD.test(text) && !isInput(field, 'password', 'number')) return 'compose';
  const heard = hears(field, 'keys') || matches(field, '[onkeydown], [onkeypress]');
  return heard && text.length <= MAX_KEY_BY_KEY && !/[\n\t]/.test(text) ? 'keys' : 'insert';
}

function planForField(field: HTMLInputElement | HTMLTextAreaElement, whole: string, { text, atCaret }: Typing): Plan {
  const group = boxesWith(field);
  const boxes = text.length > 1 && group.length > 0 ? group.slice(group.indexOf(field as HTMLInputElement)) : [field];
  noteTyping(field, whole);
  return {
    way: boxes.length > 1 ? 'boxes' : wayOf(field, text),
    empty: field.value.trim() === '' && !matches(field, 'input:invalid'),
    fields: expectText(boxes, boxes.length > 1 ? text.replace(/[\s-]/g, '') : whole),
    // A page may reformat its value, and lose the selection, between the focus and the first key.
    onFirst: atCaret ? undefined : () => field.select(),
  };
}

/** One of the separately editable parts of a document. It cannot hold several paragraphs itself. */
function isBlock(area: Element): boolean {
  return (
    matches(area, 'p, h1, h2, h3, h4, h5, h6, li, blockquote, [data-block-id] *, [data-block]') ||
    /(^|[-_])(block|paragraph)($|[-_ ])|[-_](block|paragraph)\b/.test(classOf(area)) ||
    [area.previousElementSibling, area.nextElementSibling].some((next) => (next as HTMLElement)?.isContentEditable)
  );
}

function planFor(field: Element, content: Content, { from, to }: Span, typing: Typing): Plan {
  const parts: [string, string, string] = [content.text.slice(0, from), typing.text, content.text.slice(to)];
  if (content.kind === 'code') {
    expectCode(field, parts.join(''));
    return { way: 'code', empty: content.text === '', fields: () => [field] };
  }
  if (isTextField(field)) return planForField(field, parts.join(''), typing);
  const empty = content.text.trim() === '' && !field.querySelector('img, hr, table');
  const fields = expectInArea(field, parts);
  if (!isBlock(field)) {
    // Only its own select-all takes in the kind of its first block, such as a heading.
    const needsKey = !typing.atCaret && !empty && matches(field, '.ProseMirror');
    return { way: 'insert', first: needsKey ? 'Mod+A' : undefined, empty, fields };
  }
  if (!typing.text.includes('\n')) return { way: 'insert', empty, fields };
  // Such editors put pasted blocks after the current one, and leave its selected words.
  return { way: 'blocks', first: content.text.slice(from, to).trim() ? 'Backspace' : undefined, empty, fields };
}

/** For a terminal, and an editor whose text and selection are its own secret. */
function planUnseen(field: Element, { text, atCaret }: Typing, hadFocus: boolean): Plan {
  const fields = (): Element[] => [field];
  if (isTerminal(field)) {
    expectReadBack(() => null);
    return { way: 'terminal', empty: false, fields };
  }
  expectDrawn(field, text);
  const toEnd = navigator.userAgent.includes('Macintosh') ? 'Meta+ArrowDown' : 'Control+End';
  return { way: 'blocks', first: atCaret ? (hadFocus ? undefined : toEnd) : 'Mod+A', empty: false, fields };
}

/** Selects what the text is to replace. By script, since a page may block Mod+A, or widen it to every block. */
function placeCaret(content: Content, { atCaret }: Typing, hadFocus: boolean): Span {
  if (atCaret && hadFocus && content.selection) return content.selection;
  const span = { from: atCaret ? content.text.length : 0, to: content.text.length };
  content.select(atCaret ? span : undefined);
  // Editors with a model of their own learn of the selection by this event, which would come after the text.
  if (content.kind === 'elements') document.dispatchEvent(new Event('selectionchange'));
  return span;
}

function noCaret({ now }: Target, { mustHaveFocus }: Typing): Declined {
  return mustHaveFocus
    ? refused(`the focus is on ${nameOf(now)}, which has no caret. Give a field as the target.`)
    : refused(`${nameOf(now)} has no caret. TYPE_TEXT sets its value.`);
}

export async function startTyping(check: TargetCheck, typing: Typing): ReturnType<TypingApi['startTyping']> {
  const { text, atCaret, mustHaveFocus } = typing;
  const reached = mustHaveFocus ? verifyFocus(check) : await reach(check, atCaret ? 'INSERT_TEXT' : 'TYPE_TEXT');
  if (reached.kind !== 'target') return reached;
  const field = reached.element;
  if (atCaret && (!takesText(field) || isSetField(field))) return noCaret(reached, typing);
  if (typing.secret) markSecret(field);
  if (isSetField(field)) return setValue(field, reached, text);

  if (!takesText(field)) return setSlider(reached, text);

  const hadFocus = hasFocus(field);
  beginStep();
  const target = giveFocus(reached);
  if (target.kind !== 'target') return target;
  // Pages make a text field a date field when it gets the focus.
  if (isSetField(field)) return setValue(field, reached, text);

  const content = contentOf(field);
  const { fields, onFirst, ...plan } = content
    ? planFor(field, content, placeCaret(content, typing, hadFocus), typing)
    : planUnseen(field, typing, hadFocus);
  typedInto = fields;
  composed = undefined;
  if (plan.way === 'compose') addEventListener('input', noteComposition, true);
  expectKeys(target, fields, onFirst);
  return { ...ready(reached.now), ...plan, secret: isSecret(field), suggests: suggests(field) };
}

export function readyForKey(index: number): boolean {
  // A page that rewrites the value ends the composition, and the commit would then add its text a second time.
  if (composed && composed.field.value !== composed.value) return false;
  const fields = typedInto();
  if (fields.length === 1) return fields[0] === focusedElement();
  // Whether or not the page moves the focus from box to box itself.
  const box = fields[index];
  if (!box || !isTextField(box)) return false;
  box.focus({ preventScroll: true });
  box.select();
  return true;
}
