// Readies a frame for a picture. It masks with animations and a highlight, which change nothing in the DOM.
import { type Box, hasArea, overlap } from '../../../shared/geometry.ts';
import type { PictureApi, TextPart } from '../../../shared/pictures.ts';
import { heldText } from '../describe/fields.ts';
import { isTextField } from '../describe/roles.ts';
import { isSecret } from '../describe/secrecy.ts';
import { boxOf, styleOf } from '../dom/pass.ts';
import { limitView, sightOf } from '../dom/sight.ts';
import { allIn, allRoots, childrenOf, lineage, OPAQUE, parentOf } from '../dom/tree.ts';
import { nextFrame } from '../dom/waits.ts';
import { elementOf } from '../guard/guards.ts';
import { surfaceOf } from '../layout/surface.ts';

/** A mask that the worker never lifts ends by itself. */
const MASK_MS = 60_000;

const HIGHLIGHT = 'tabhand-secret';
const GREY = 'rgb(128, 128, 128)';

/** With no contrast, an opaque box is one flat grey, whatever is written or selected in it. */
const FLAT = { filter: 'contrast(0)', backgroundColor: GREY, color: GREY };

/** A printed page holds text as text, so there it must not be drawn at all. */
const GONE = { visibility: 'hidden', opacity: '0' };

let undo: (() => void)[] = [];
let expiry: ReturnType<typeof setTimeout> | undefined;
let printing = false;
let pieces: (Text | Element)[] = [];

function override(element: Element, style: Record<string, string>): void {
  const animation = element.animate([style, style], MASK_MS);
  undo.push(() => animation.cancel());
}

function maskElement(element: Element): void {
  if (printing) return override(element, GONE);
  override(element, FLAT);
  // A rule marked !important beats an animation.
  const { filter, backgroundColor } = getComputedStyle(element);
  if (filter !== FLAT.filter || backgroundColor !== GREY || element instanceof SVGElement) {
    override(element, { opacity: '0', clipPath: 'inset(50%)' });
  }
}

async function maskFields(forPrint: boolean): Promise<void> {
  unmask();
  printing = forPrint;
  expiry = setTimeout(unmask, MASK_MS);
  const fields = allRoots().flatMap((root) => allIn(root, 'input, textarea, [contenteditable]'));
  const secret = fields.filter((field) => heldText(field) && isSecret(field));
  secret.forEach(maskElement);
  if (secret.length > 0) await nextFrame();
}

function drawnText(): string[] {
  pieces = [];
  const waiting: Node[] = [document.documentElement];
  for (let node; (node = waiting.pop());) {
    if (node instanceof Text) pieces.push(node);
    else if (!(node instanceof Element)) continue;
    else if (isTextField(node) || node instanceof HTMLSelectElement) pieces.push(node);
    else if (!OPAQUE.has(node.localName)) for (const child of childrenOf(node).toReversed()) waiting.push(child);
  }
  return pieces.map((piece) => (piece instanceof Text ? piece.data : heldText(piece)));
}

async function maskText(parts: TextPart[]): Promise<void> {
  const highlight = new Highlight();
  highlight.priority = 2 ** 31 - 1;
  const roots = new Set<Document | ShadowRoot>([document]);
  for (const { piece: index, start, end } of parts) {
    const piece = pieces[index];
    const element = piece instanceof Text ? parentOf(piece) : piece;
    if (!element) continue;
    if (piece instanceof Text && !printing && element instanceof HTMLElement) {
      highlight.add(
        new StaticRange({ startContainer: piece, startOffset: start, endContainer: piece, endOffset: end }),
      );
      roots.add(piece.getRootNode() as Document | ShadowRoot);
    } else maskElement(element);
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`::highlight(${HIGHLIGHT}) { background-color: ${GREY}; color: transparent; text-shadow: none }`);
  for (const root of roots) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  CSS.highlights.set(HIGHLIGHT, highlight);
  undo.push(() => {
    CSS.highlights.delete(HIGHLIGHT);
    for (const root of roots) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  });
  await nextFrame();
}

function unmask(): void {
  clearTimeout(expiry);
  for (const step of undo) step();
  undo = [];
  pieces = [];
}

/** The part that a picture of the whole page would show: what its own scrolling boxes do not hide. */
function drawnBox(surface: Element): Box | null {
  const inView = overlap(boxOf(surface), sightOf(surface).own.view);
  if (hasArea(inView)) return inView;
  const clips = Array.from(lineage(parentOf(surface))).filter(
    (element) => !/^(html|body)$/.test(element.localName) && styleOf(element).overflow !== 'visible',
  );
  const { left, top, right, bottom } = clips.reduce<Box>((box, clip) => overlap(box, boxOf(clip)), boxOf(surface));
  return right > left && bottom > top ? { left, top, right, bottom } : null;
}

function boxesOf(guards: number[]): (Box | null)[] {
  limitView(undefined);
  return guards.map((guard) => {
    const element = elementOf(guard);
    const surface = element?.isConnected && surfaceOf(element);
    return surface ? drawnBox(surface) : null;
  });
}

export const pictureApi: PictureApi = { maskFields, drawnText, maskText, unmask, boxesOf };
