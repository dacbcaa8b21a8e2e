// A button in a small frame, as payment buttons are, acts on the row or card that the frame sits in.
import { fromTo, sameText } from '../../../shared/freshness.ts';
import { ownerOf } from '../describe/owner.ts';

const wordsShown = new WeakMap<Element, string | undefined>();

export function noteFrameShown(frame: Element): void {
  wordsShown.set(frame, ownerOf(frame)?.words);
}

export function changeAroundFrame(frame: Element): string | undefined {
  const before = wordsShown.get(frame);
  if (before === undefined) return undefined;
  const now = ownerOf(frame)?.words ?? '';
  return sameText(before, now) ? undefined : `the text around the target's frame changed ${fromTo(before, now)}.`;
}
