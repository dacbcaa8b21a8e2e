// The one way down through a tab's frames, for tables, snapshots, readings and waits alike.
import { isKind } from '../../../shared/errors.ts';
import { MAX_FRAMES } from '../../../shared/limits.ts';
import type { PageFrame } from '../../../shared/page-frame.ts';
import { quote } from '../../../shared/text.ts';
import { Interruption } from '../base/interruption.ts';
import type { Frame } from './frame.ts';

/** A frame that was not read, and why. */
export class Unread {
  readonly child: PageFrame;
  readonly why: string;

  constructor(child: PageFrame, why: string) {
    this.child = child;
    this.why = why;
  }

  get note(): string {
    return `Frame not read: ${quote(this.child.name || this.child.address || 'untitled', 60)} (${this.why}).`;
  }
}

type Visit<T> = (frame: Frame, child: PageFrame) => Promise<T>;

export class FrameWalk {
  /** The frames that were tried and could not be read. */
  readonly unread: Unread[] = [];
  /** How many were not tried, being past the limit. */
  pastLimit = 0;
  private room = MAX_FRAMES;

  /** Visits these frames of `parent` side by side. The nearest are the last to be left out. */
  async inside<T>(parent: Frame, children: PageFrame[], visit: Visit<T>): Promise<(T | Unread)[]> {
    const wanted = children.toSorted((a, b) => Math.abs(a.distance) - Math.abs(b.distance)).slice(0, this.room);
    this.room -= wanted.length;
    this.pastLimit += children.length - wanted.length;
    const frames = wanted.length > 0 ? await parent.tab.frames.inside(parent, wanted) : [];
    return Promise.all(
      children.map(async (child) => {
        if (!wanted.includes(child)) return new Unread(child, `only ${MAX_FRAMES} frames are read`);
        const result = await visitOrExplain(parent, child, frames[wanted.indexOf(child)], visit);
        if (result instanceof Unread) this.unread.push(result);
        return result;
      }),
    );
  }

  /** Whether this frame or any below it passes the test, which also names the frames to look in next. */
  async some(frame: Frame, test: (frame: Frame) => Promise<{ found: boolean; frames: PageFrame[] }>): Promise<boolean> {
    const { found, frames } = await test(frame);
    return found || (await this.inside(frame, frames, (inner) => this.some(inner, test))).includes(true);
  }
}

async function visitOrExplain<T>(
  parent: Frame,
  child: PageFrame,
  frame: Frame | undefined,
  visit: Visit<T>,
): Promise<T | Unread> {
  try {
    if (frame) return await visit(frame, child);
  } catch (error) {
    if (error instanceof Interruption && error.by === 'navigated') return new Unread(child, 'it is loading');
    if (error instanceof Interruption && error.by === 'hungFrame') return new Unread(child, 'it does not respond');
    if (!isKind(error, 'refused', 'browser_error')) throw error;
  }
  return new Unread(child, parent.tab.frames.whyUnread(child));
}
