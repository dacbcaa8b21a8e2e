// Gathers the controls, frames and text that a walk or a search comes upon.
import type { PageFrame } from '../../../shared/page-frame.ts';
import { contextOf } from '../describe/context.ts';
import { isMereMark } from '../describe/diagram.ts';
import { declaredRole, takesLabel } from '../describe/roles.ts';
import { formulaOf } from '../dom/formulas.ts';
import { perPass } from '../dom/pass.ts';
import type { Clip } from '../dom/sight.ts';
import { isEditor } from '../dom/text.ts';
import { noteFrameShown } from '../guard/frame-guard.ts';
import { describeFrame, isFrame } from '../layout/frames.ts';
import { type Control, controlAbove, place, placeInView, roleOf, standingOf } from './controls.ts';
import { type Piece, pieceOfText, piecesOfElement } from './pieces.ts';

/** More text than a screen can show in legible letters. */
const MAX_TEXT = 50_000;

/** The least that a row's number and operations take, and the most that is printed of a context. */
const ROW_OVERHEAD = '[1]  — CLICK\n'.length;
const OFF_SCREEN = ' (off-screen)'.length;
const MAX_CONTEXT = 80;

export type Found =
  { kind: 'control'; control: Control } | { kind: 'frame'; frame: PageFrame; element: Element } | Piece;

export function isPassedOver(element: Element): boolean {
  return isMereMark(element) && !declaredRole(element);
}

/** A formula and an editor are each read as a whole. */
export const showsParts = perPass(
  (element: Element) => formulaOf(element) === undefined && !(isEditor(element) && declaredRole(element)),
);

export class Collector {
  readonly found: Found[] = [];
  readonly disabled: Control[] = [];
  readonly covered: Control[] = [];
  /** Whether text is taken from the view alone, or from all that scrolling could bring there. */
  readonly range: keyof Clip;
  /** About how many characters the rows would take, and the text that is no row's label. */
  size = 0;
  textLength = 0;
  readonly entered = new Set<Element>();
  private readonly seen = new Set<Element>();
  private readonly labels = new Set(['']);
  private spaced = false;

  constructor(range: keyof Clip) {
    this.range = range;
  }

  element(element: Element, isAway = false): boolean {
    this.entered.add(element);
    if (isPassedOver(element)) return false;
    if (isFrame(element)) {
      const frame = describeFrame(element);
      if (frame) noteFrameShown(element);
      if (frame) this.found.push({ kind: 'frame', frame, element });
      return false;
    }
    const field = element instanceof HTMLLabelElement ? element.control : null;
    // A hidden box is never visited, so its label stands in for it.
    if (field && takesLabel(field)) this.add(field);
    if (element instanceof HTMLMapElement) for (const area of element.areas) this.add(area);
    this.add(element);
    if (!isAway) for (const piece of piecesOfElement(element, this.range)) this.addPiece(piece);
    if (showsParts(element)) return true;
    if (!isEditor(element)) return false;
    for (const island of element.querySelectorAll('[contenteditable=false] :is(input, select, button)')) {
      this.add(island);
    }
    return false;
  }

  add(element: Element, role = roleOf(element)): Control | undefined {
    if (!role || this.seen.has(element)) return undefined;
    this.seen.add(element);
    const control = this.range === 'view' ? placeInView(element) : place(element, role);
    if (!control) return undefined;
    const standing = standingOf(control);
    if (standing !== 'free') this[standing].push(control);
    else {
      this.found.push({ kind: 'control', control });
      this.size += this.sizeOf(control);
    }
    return control;
  }

  has(element: Element): boolean {
    return this.seen.has(element);
  }

  text(node: Text, parent: Element): void {
    const piece = this.textLength < MAX_TEXT && pieceOfText(node, parent, this.range);
    if (piece === 'space') this.spaced = true;
    else if (piece) this.addPiece(piece);
  }

  /** Close to its printed length: each row that is read and then cut is time lost. */
  private sizeOf({ element, role, label, distance }: Control): number {
    const context = this.labels.has(label) ? contextOf(element, true).text : '';
    this.labels.add(label);
    const printed = role.length + label.length + (context ? Math.min(context.length, MAX_CONTEXT) + 3 : 0);
    return ROW_OVERHEAD + printed + (distance === 0 ? 0 : OFF_SCREEN);
  }

  private addPiece(piece: Piece): void {
    this.found.push(piece);
    if (!this.seen.has(piece.element) && !controlAbove(piece.element)) this.textLength += piece.text.length;
    if (piece.closing) return;
    piece.spaced = this.spaced;
    this.spaced = false;
  }
}
