import { oneLine } from '../../shared/text.ts';
import { boxOf, displayOf, perPass, styleOf } from './pass.ts';
import { childrenOf, OPAQUE } from './tree.ts';

export interface TextOptions {
  /** Reading stops soon after this many characters. */
  limit: number;
  skip?: (element: Element) => boolean;
  /** Count pictures and labelled icons by their names, as a control's label does. */
  names?: boolean;
  /** Count pictures by their alternative text. */
  alts?: boolean;
}

/** Run together, `$19` and a raised `99` would be another price. */
const STANDS_APART = new Set(['br', 'li', 'sup']);

export function isInline(element: Element): boolean {
  const display = displayOf(element);
  return (display === 'inline' && !STANDS_APART.has(element.localName)) || display === 'contents';
}

export function isRendered(element: Element): boolean {
  return element.checkVisibility() || displayOf(element) === 'contents';
}

export function isEditor(element: Element): boolean {
  const declared = element.hasAttribute('contenteditable') || element.localName === 'body';
  return declared && element instanceof HTMLElement && element.isContentEditable;
}

/** Such text names a control well. Around one it is noise: announcements come and go with the focus. */
const isForScreenReaders = perPass((element: Element): boolean => {
  if (isInline(element) || styleOf(element).overflow === 'visible') return false;
  const { width, height } = boxOf(element);
  return width <= 1 || height <= 1;
});

/** The rendered text inside a node, or of a run of nodes, on one line. What fields and editors hold is never part of it. */
export function textOf(root: Node | Node[], { limit, skip, names, alts }: TextOptions): string {
  let text = '';

  function add(node: Node, parent?: Element): void {
    if (node instanceof Text) {
      const words = node.data.replace(/\s+/g, ' ');
      const unseen = words !== ' ' && parent && !names && styleOf(parent).visibility !== 'visible';
      if (!unseen && !(words === ' ' && text.endsWith(' '))) text += words;
    } else if (node instanceof Element && isRendered(node) && !skip?.(node) && !isEditor(node)) {
      const name = names ? pictureName(node) : alts && node instanceof HTMLImageElement && node.alt;
      if (name) text += ` ${name} `;
      else if (OPAQUE.has(node.localName) || (!names && isForScreenReaders(node))) text += ' ';
      else addChildren(node, isInline(node) ? '' : ' ');
      // Alone, `5m` could be metres, and would not be known for a relative time.
      if (node.localName === 'time' && /(^| )\d+ ?[smhdwy]$/.test(text)) text += ' ago';
    }
  }

  function addChildren(element: Element, gap: string): void {
    if (!text.endsWith(gap)) text += gap;
    for (const child of childrenOf(element)) {
      if (text.length > limit * 1.2 + 20) return;
      add(child, element);
    }
    if (!text.endsWith(gap)) text += gap;
  }

  if (Array.isArray(root)) for (const node of root) add(node, node.parentElement ?? undefined);
  else if (!(root instanceof Element)) add(root);
  else if (!OPAQUE.has(root.localName)) addChildren(root, '');
  return oneLine(text, limit);
}

function pictureName(element: Element): string | null | undefined {
  if (element instanceof HTMLImageElement) return element.alt;
  if (element instanceof SVGSVGElement) return element.ariaLabel ?? element.querySelector('title')?.textContent;
  return OPAQUE.has(element.localName) ? null : element.ariaLabel;
}
