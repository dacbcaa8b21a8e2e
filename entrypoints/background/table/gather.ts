// Scans a frame and all the frames in it, as one page.
import type { PageFrame } from '../../../shared/page-frame.ts';
import type { Focus, PageRow, PageText, Scan, ScanRequest } from '../../../shared/page-table.ts';
import type { Ledger, Target } from '../session/ledger.ts';
import { FrameWalk, Unread } from '../tab/frame-walk.ts';
import type { Frame } from '../tab/frame.ts';

export interface Candidate extends PageRow {
  frame: Frame;
}

export interface Gathered extends Omit<Scan, 'items' | 'focus' | 'goneKeys'> {
  /** In page order. */
  items: (Candidate | PageText)[];
  focus: Target | undefined;
  /** Frames past the limit. */
  framesLeft?: number;
}

/** `ledger` is told of the elements that have gone. */
export async function gather(frame: Frame, request: ScanRequest, ledger: Ledger): Promise<Gathered> {
  const walk = new FrameWalk();
  const page = await gatherFrame(frame, request, ledger, walk);
  // A search covers the whole page, so it says what it has missed there, in view or not.
  const unread = walk.unread.filter(({ child }) => child.distance === 0 || request.find !== undefined);
  return { ...page, notes: [...page.notes, ...unread.map(({ note }) => note)], framesLeft: walk.pastLimit };
}

async function gatherFrame(frame: Frame, request: ScanRequest, ledger: Ledger, walk: FrameWalk): Promise<Gathered> {
  await frame.contentType();
  const { items, focus, goneKeys, ...scan } = await frame.call('scan', request);
  ledger.forget(frame, goneKeys);
  const gathered: Gathered = {
    ...scan,
    items: [],
    focus: 'guard' in focus ? { frame, guard: focus.guard, label: '' } : undefined,
  };

  const children = items.filter((item) => item.kind === 'frame');
  const inner = await walk.inside(frame, children, async (below, child) => {
    const budget = child.distance === 0 || request.find ? request.budget : request.budget / 4;
    return dropCovered(
      frame,
      child,
      await gatherFrame(below, { budget, find: request.find, view: child.view }, ledger, walk),
    );
  });

  for (const item of items) {
    if (item.kind === 'row') gathered.items.push({ ...item, frame });
    else if (item.kind === 'text') gathered.items.push(item);
    else merge(gathered, item, inner[children.indexOf(item)], focus);
  }
  return gathered;
}

/** Moves the rows' points into the parent's pixels, and drops the rows that the parent covers. */
async function dropCovered(parent: Frame, child: PageFrame, inner: Gathered): Promise<Gathered> {
  const placed = inner.items.filter((item) => item.kind === 'row').filter((row) => row.point);
  if (placed.length === 0) return inner;
  const lifted = await parent.call(
    'lift',
    child.key,
    placed.flatMap((row) => row.point ?? []),
  );
  const covered = new Set<Candidate | PageText>(placed.filter((_row, index) => lifted[index]?.cover));
  placed.forEach((row, index) => (row.point = lifted[index]?.point));
  const cover = lifted.find((spot) => spot.cover)?.cover;
  if (!cover) return inner;
  const notes = [...inner.notes, `Covering some controls: ${cover}`];
  if (covered.size === placed.length) {
    return { ...inner, notes, covered: true, items: [], disabled: [], moreAbove: false, moreBelow: false };
  }
  return { ...inner, notes, covered: true, items: inner.items.filter((item) => !covered.has(item)) };
}

function merge(outer: Gathered, child: PageFrame, inner: Gathered | Unread | undefined, focus: Focus): void {
  if (!inner || inner instanceof Unread) return;
  const inFrame = (context: string): string => [child.name, context].filter(Boolean).join(': ');
  const lifted = (row: Candidate): Candidate => {
    const alias = row.alias?.context === undefined ? row.alias : { ...row.alias, context: inFrame(row.alias.context) };
    const label = row.role === 'region' && !row.point ? row.label || child.name : row.label;
    return { ...row, label, context: inFrame(row.context), alias, distance: child.distance || row.distance };
  };
  outer.items.push(...inner.items.map((item) => (item.kind === 'row' ? lifted(item) : item)));
  outer.besideLeft += inner.besideLeft;
  outer.disabled.push(...inner.disabled);
  outer.notes.push(...inner.notes);
  outer.covered ||= inner.covered;
  outer.moreAbove ||= inner.moreAbove;
  outer.moreBelow ||= inner.moreBelow;

  if (inner.scrollMark !== '0,0') outer.scrollMark += `/${inner.scrollMark}`;
  if ('frame' in focus && focus.frame.key === child.key) outer.focus = inner.focus;
}
