// The text inside an element as one string, with the way from an offset in it to a place in the DOM and back.
import type { Span } from '../../../shared/editors.ts';
import { displayOf, styleOf } from '../dom/pass.ts';
import { isRendered } from '../dom/text.ts';
import { childrenOf, OPAQUE } from '../dom/tree.ts';

/** Editors draw these among their text, and the caret never enters them. */
const NO_TEXT = '[contenteditable=false][aria-hidden=true], [data-slate-placeholder]';

export class FlatText {
  text = '';
  private readonly pieces: { node: Text; start: number }[] = [];

  constructor(root: Element) {
    this.addChildren(root);
  }

  /** Undefined if there is no text to select there. */
  rangeOf({ from, to }: Span): Range | undefined {
    const first = this.pieces.find(({ node, start }) => start + node.length > from);
    const last = this.pieces.findLast(({ start }) => start < to);
    if (!first || !last) return undefined;
    const range = new Range();
    range.setStart(first.node, Math.max(0, from - first.start));
    range.setEnd(last.node, Math.min(last.node.length, to - last.start));
    return range;
  }

  spanOf({ startContainer, startOffset, endContainer, endOffset }: AbstractRange): Span {
    return { from: this.offsetOf(startContainer, startOffset), to: this.offsetOf(endContainer, endOffset) };
  }

  private offsetOf(container: Node, offset: number): number {
    const own = this.pieces.find(({ node }) => node === container);
    if (own) return own.start + offset;
    const place = new Range();
    place.setStart(container, offset);
    return this.pieces.find(({ node }) => place.comparePoint(node, 0) >= 0)?.start ?? this.text.length;
  }

  private endLine(): void {
    if (this.text !== '' && !this.text.endsWith('\n')) this.text += '\n';
  }

  private addChildren(parent: Element): void {
    const keepsLines = styleOf(parent).whiteSpaceCollapse !== 'collapse';
    for (const node of childrenOf(parent)) {
      if (node instanceof Element) this.addElement(node);
      if (!(node instanceof Text)) continue;
      this.pieces.push({ node, start: this.text.length });
      this.text += keepsLines ? node.data : node.data.replaceAll('\n', ' ');
    }
  }

  private addElement(element: Element): void {
    if (element.localName === 'br') return void (this.text += '\n');
    if (OPAQUE.has(element.localName) || !isRendered(element) || element.matches(NO_TEXT)) return;
    const isBlock = !/^(inline|contents|ruby)/.test(displayOf(element));
    if (isBlock) this.endLine();
    this.addChildren(element);
    if (isBlock) this.endLine();
  }
}
