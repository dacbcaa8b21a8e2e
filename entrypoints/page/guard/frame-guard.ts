// A button in a small frame, as payment buttons are, acts on the row or card that the frame sits in.
import { fromTo, sameText } from '../../../shared/freshness.ts';
import { ownerOf } from '../describe/owner.ts';

const wordsShown = new WeakMap<Element, { words: string | undefined; at: number }>();

export function noteFrameShown(frame: Element): void {
  wordsShown.set(frame, { words: ownerOf(frame)?.words, at: performance.now() });
}

export function changeAroundFrame(frame: Element): string | undefined {
  const { words: before, at = 0 } = wordsShown.get(frame) ?? {};
  if (before === undefined) return undefined;
  const now = ownerOf(frame)?.words ?? '';
  return sameText(before, now, { elapsedMs: performance.now() - at })
    ? undefined
    : `the text around the target's frame changed ${fromTo(before, now)}.`;
}
