// Gathers the controls, frames and text that a walk or a search comes upon.
import { meets } from '../../../shared/geometry.ts';
import type { PageFrame } from '../../../shared/page-frame.ts';
import { declaredRole, isDisabled, isField, takesLabel } from '../describe/roles.ts';
import { type Rectangle, styleOf } from '../dom/pass.ts';
import { showsOwnText, sightOf, textBox } from '../dom/sight.ts';
import { isEditor, isInline } from '../dom/text.ts';
import { noteFrameShown } from '../guard/frame-guard.ts';
import { describeFrame, isFrame } from '../layout/frames.ts';
import { type Control, controlAbove, place, roleOf } from './controls.ts';
import type { Visitor } from './walk.ts';

/** Visible text that is gathered. A table prints less; the rest serves to tell what a step changed. */
const MAX_TEXT = 6000;

/** A row's number, role and operations. */
const ROW_OVERHEAD = 30;

/** Pixels of margin that read as a space. */
const WORD_GAP = 2;

export type Found =
  | { kind: 'control'; control: Control }
  | { kind: 'frame'; frame: PageFrame; element: Element }
  | { kind: 'text'; text: string; element: Element; box: Rectangle };

export class Collector implements Visitor {
  readonly found: Found[] = [];
  readonly disabled: Control[] = [];
  readonly covered: Control[] = [];
  /** About how many characters the rows would take. */
  size = 0;
  visited = 0;
  textLength = 0;
  private readonly seen = new Set<Element>();
  private lastBlock: Element | undefined;
  private lastRight = 0;

  element(element: Element): boolean {
    this.visited++;
    if (isFrame(element)) {
      const frame = describeFrame(element);
      if (frame) noteFrameShown(element);
      if (frame) this.found.push({ kind: 'frame', frame, element });
      return false;
    }
    if (element.localName === 'br') this.lastBlock = undefined;
    const field = element instanceof HTMLLabelElement ? element.control : null;
    // A hidden box is never visited, so its label stands in for it.
    if (field && takesLabel(field)) this.add(field);
    if (element instanceof HTMLMapElement) for (const area of element.areas) this.add(area);
    this.add(element);
    if (!(isEditor(element) && declaredRole(element))) return true;
    for (const island of element.querySelectorAll('[contenteditable=false] :is(input, select, button)')) {
      this.add(island);
    }
    return false;
  }

  add(element: Element, role = roleOf(element)): Control | undefined {
    if (!role || this.seen.has(element)) return undefined;
    this.seen.add(element);
    const control = place(element, role);
    if (!control) return undefined;
    if (role !== 'text' && (isDisabled(element) || (control.cover && shunsPointer(element)))) {
      this.disabled.push(control);
    } else if (control.cover !== undefined) this.covered.push(control);
    else {
      this.found.push({ kind: 'control', control });
      this.size += ROW_OVERHEAD + control.label.length;
    }
    return control;
  }

  text(node: Text, parent: Element): void {
    if (this.textLength > MAX_TEXT) return;
    const { data } = node;
    if (data.trim() === '') {
      this.lastBlock = undefined;
      return;
    }
    if (!showsOwnText(parent) || isControlText(parent)) return;
    const box = textBox(node);
    const { view } = sightOf(parent).inner;
    if (!meets(box, view)) return;

    const block = blockOf(parent);
    const touches = block === this.lastBlock && box.left - this.lastRight < WORD_GAP;
    const text = (touches ? '' : ' ') + partInView(data, box, view.top);
    this.lastBlock = block;
    this.lastRight = box.right;
    this.textLength += text.length;
    this.found.push({ kind: 'text', text, element: parent, box });
  }
}

/** How style sheets disable a link. */
function shunsPointer(element: Element): boolean {
  return (
    styleOf(element).pointerEvents === 'none' && styleOf(element.parentElement ?? element).pointerEvents !== 'none'
  );
}

/** A button's words and a custom field's value are in its row already. A link's are part of a sentence. */
function isControlText(parent: Element): boolean {
  const control = declaredRole(parent) ? parent : controlAbove(parent);
  return (
    control !== undefined &&
    (declaredRole(control) === 'button' || isField(control)) &&
    (control.textContent ?? '').length < 120
  );
}

function blockOf(element: Element): Element {
  return isInline(element) && element.parentElement ? blockOf(element.parentElement) : element;
}

/** One text node can be a whole log file, so what has scrolled away is dropped, by proportion. */
function partInView(text: string, box: Rectangle, viewTop: number): string {
  const start =
    text.length > 1000 && box.top < viewTop ? Math.floor((text.length * (viewTop - box.top)) / box.height) : 0;
  return text.slice(start, start + MAX_TEXT);
}
