// The frames inside this one: which is which, and how their pixels map to ours.
import {
  type Box,
  boxAround,
  cornersOf,
  distanceTo,
  hasArea,
  meets,
  overlap,
  type Point,
  pointIn,
} from '../../../shared/geometry.ts';
import { HOOK_EVENTS, isIntroduction, TOKEN_PREFIX } from '../../../shared/hook-events.ts';
import type { PageFrame } from '../../../shared/page-frame.ts';
import { oneLine } from '../../../shared/text.ts';
import { listen } from '../../../shared/window-events.ts';
import { boxOf, styleOf } from '../dom/pass.ts';
import { pageClip, sightOf } from '../dom/sight.ts';
import { allIn, allRoots, elementAt, lineage } from '../dom/tree.ts';
import { nextFrame } from '../dom/waits.ts';
import { coverName } from './hit-test.ts';
import { surfaceOf } from './surface.ts';

/** A frame's message crosses processes, and may come just after the worker's question about it. */
const INTRODUCTION_MS = 250;

/** Smaller frames are counters and beacons. */
const MIN_FRAME_SIDE = 8;

type FrameElement = HTMLIFrameElement | HTMLObjectElement | HTMLEmbedElement;

const tokenOfWindow = new WeakMap<MessageEventSource, string>();
const keyOfFrame = new WeakMap<FrameElement, number>();
const frameOfKey = new Map<number, WeakRef<FrameElement>>();
const heard = new Set<string>();
const introductions = new EventTarget();
let masks: Animation[] = [];

/** An `embed` does not give its window. That is known as one that no other element has, if it is the only such. */
function windowOf(frame: FrameElement): Window | null {
  if (!(frame instanceof HTMLEmbedElement)) return frame.contentWindow;
  const others = allIn<HTMLIFrameElement>(document, 'iframe, frame, object');
  const spare = Array.from(window).filter((inner) => !others.some(({ contentWindow }) => contentWindow === inner));
  const embeds = Array.from(document.embeds).filter((embed) => embed.checkVisibility());
  return spare.length === 1 && embeds.length === 1 && embeds[0] === frame ? (spare[0] ?? null) : null;
}

const FRAME_TAGS = new Set(['iframe', 'frame', 'object', 'embed']);

export function isFrame(element: Element): element is FrameElement {
  if (!FRAME_TAGS.has(element.localName)) return false;
  if (element instanceof HTMLEmbedElement) {
    return /pdf|html/i.test(element.type + element.src) || windowOf(element) !== null;
  }
  return !(element instanceof HTMLObjectElement) || element.contentWindow !== null;
}

export function framesIn(roots: ParentNode[]): FrameElement[] {
  return roots.flatMap((root) => {
    // Chrome looks for one tag eight times as fast as for a list of them, and most pages use one or none.
    const tags = [...FRAME_TAGS].filter((tag) => root.querySelector(tag));
    return tags.length > 0 ? allIn<FrameElement>(root, tags.join()).filter(isFrame) : [];
  });
}

/** No API gives the frame ID of an iframe element, so each frame tells its parent a token that the worker chose. */
export function introduce(token: string): void {
  parent.postMessage(TOKEN_PREFIX + token, '*');
}

function onMessage(event: MessageEvent): void {
  if (!isIntroduction(event) || !event.source) return;
  event.stopImmediatePropagation();
  const token = event.data.slice(TOKEN_PREFIX.length);
  tokenOfWindow.set(event.source, token);
  heard.add(token);
  introductions.dispatchEvent(new Event('token'));
}

export function listenForFrames(): void {
  for (const type of ['message', HOOK_EVENTS.frame]) listen(type, onMessage, true);
}

function tokenOf(frame: FrameElement | undefined): string | undefined {
  const inner = frame && windowOf(frame);
  return inner ? tokenOfWindow.get(inner) : undefined;
}

export function frameByKey(key: number): FrameElement | undefined {
  const frame = frameOfKey.get(key)?.deref();
  return frame?.isConnected ? frame : undefined;
}

/** `expected` are the tokens that have just been sent. */
export async function tokensOf(keys: number[], expected: string[]): Promise<(string | null)[]> {
  const deadline = AbortSignal.timeout(INTRODUCTION_MS);
  const tokens = (): (string | null)[] => keys.map((key) => tokenOf(frameByKey(key)) ?? null);
  while (!deadline.aborted && !expected.every((token) => heard.has(token))) {
    await new Promise((resolve) => {
      introductions.addEventListener('token', resolve, { once: true, signal: deadline });
      deadline.addEventListener('abort', resolve);
    });
  }
  heard.clear();
  return tokens();
}

/** From the frame's pixels to ours: its border and padding, then every transform and zoom above it. */
function matrixOf(frame: FrameElement): DOMMatrix {
  let linear = new DOMMatrix().scale(frame.currentCSSZoom);
  for (const element of lineage(frame)) {
    const { rotate, scale, transform } = styleOf(element);
    const steps = [
      /^\S+deg$/.test(rotate) && `rotate(${rotate})`,
      scale !== 'none' && `scale(${scale.split(' ').slice(0, 2).join()})`,
      transform !== 'none' && transform,
    ];
    const { a, b, c, d } = new DOMMatrix(steps.filter(Boolean).join(' '));
    linear = new DOMMatrix([a, b, c, d, 0, 0]).multiply(linear);
  }
  const { paddingLeft, paddingTop } = styleOf(frame);
  const centre = pointIn(boxOf(frame));
  return new DOMMatrix()
    .translate(centre.x, centre.y)
    .multiply(linear)
    .translate(
      frame.clientLeft + parseFloat(paddingLeft) - frame.offsetWidth / 2,
      frame.clientTop + parseFloat(paddingTop) - frame.offsetHeight / 2,
    );
}

export function toOurPixels(frame: FrameElement, point: Point): Point {
  const { x, y } = matrixOf(frame).transformPoint(point);
  return { x, y };
}

function toFramePixels(frame: FrameElement, box: Box): Box {
  const inverse = matrixOf(frame).inverse();
  return boxAround(cornersOf(box).map((corner) => inverse.transformPoint(corner)));
}

/** Undefined for a frame that nobody could see. */
export function describeFrame(frame: FrameElement): PageFrame | undefined {
  const box = boxOf(frame);
  if (Math.min(box.width, box.height) < MIN_FRAME_SIDE || !surfaceOf(frame) || sightOf(frame).inert) return undefined;
  if (!keyOfFrame.has(frame)) {
    keyOfFrame.set(frame, frameOfKey.size + 1);
    frameOfKey.set(frameOfKey.size + 1, new WeakRef(frame));
  }
  const { view } = sightOf(frame).own;
  const inView = meets(box, view);
  return {
    kind: 'frame',
    key: keyOfFrame.get(frame) ?? 0,
    token: tokenOf(frame),
    name: oneLine(frame.title || frame.ariaLabel || frame.name, 60),
    address: frame instanceof HTMLObjectElement ? frame.data : frame.src,
    view: inView ? toFramePixels(frame, overlap(box, view)) : { left: 0, top: 0, right: 0, bottom: 0 },
    distance: inView ? 0 : distanceTo(hasArea(view) ? view : pageClip(document).view, box),
  };
}

export function lift(key: number, points: Point[]): { point: Point; cover?: string }[] {
  const frame = frameByKey(key);
  if (!frame) return points.map((point) => ({ point, cover: 'the removal of its frame' }));
  const matrix = matrixOf(frame);
  return points.map((inner) => {
    const { x, y } = matrix.transformPoint(inner);
    const hit = elementAt(x, y);
    return { point: { x, y }, cover: hit === frame ? undefined : coverName(hit, frame) };
  });
}

export async function maskFrames(tokens: string[] | null): Promise<void> {
  for (const mask of masks) mask.cancel();
  const hidden = tokens ? framesIn(allRoots()).filter((frame) => !tokens.includes(tokenOf(frame) ?? '')) : [];
  // An animation overrides the style without a DOM change that the page could see or that could outlast us.
  masks = hidden.map((frame) => frame.animate({ opacity: [0, 0] }, { duration: 30_000 }));
  if (masks.length > 0) await nextFrame();
}
