// Scans a frame and all the frames in it, as one page.
import { isKind } from '../../../shared/errors.ts';
import { MAX_FRAMES } from '../../../shared/limits.ts';
import type { Focus, PageFrame, PageRow, Scan, ScanRequest } from '../../../shared/page-api.ts';
import { quote } from '../../../shared/text.ts';
import type { Frame } from '../tab/frame.ts';
import { Interruption } from '../base/interruption.ts';
import type { Target } from '../session/ledger.ts';
import { atMost } from '../base/signal.ts';

/** One busy frame, such as an advertisement, must not hold up the table. */
const FRAME_MS = 3000;

export interface Candidate extends PageRow {
  frame: Frame;
}

export interface Gathered extends Omit<Scan, 'items' | 'focus' | 'goneKeys'> {
  rows: Candidate[];
  text: string;
  focus: Target | undefined;
  /** Frames past the limit. */
  framesLeft: number;
}

interface Allowance {
  frames: number;
}

function unreadNote(parent: Frame, child: PageFrame, why = parent.tab.frames.whyUnread(child)): string {
  return `Frame not read: ${quote(child.name || child.address || 'untitled', 60)} (${why}).`;
}

export async function gather(
  frame: Frame,
  request: ScanRequest,
  allowance: Allowance = { frames: MAX_FRAMES },
): Promise<Gathered> {
  await frame.contentType();
  const { items, focus, goneKeys, ...scan } = await frame.call('scan', request);
  frame.tab.session.ledger.forget(frame, goneKeys);
  const gathered: Gathered = {
    ...scan,
    rows: [],
    text: '',
    framesLeft: 0,
    focus: 'guard' in focus ? { frame, guard: focus.guard, label: '' } : undefined,
  };

  const children = items
    .filter((item) => item.kind === 'frame')
    .sort((a, b) => Math.abs(a.distance) - Math.abs(b.distance));
  const wanted = children.slice(0, Math.max(0, allowance.frames));
  allowance.frames -= wanted.length;
  gathered.framesLeft = children.length - wanted.length;
  const frames = wanted.length > 0 ? await frame.tab.frames.inside(frame, wanted) : [];
  const inner = new Map(
    await Promise.all(
      wanted.map(
        async (child, index) => [child, await gatherChild(frame, child, frames[index], request, allowance)] as const,
      ),
    ),
  );

  for (const item of items) {
    if (item.kind === 'row') gathered.rows.push({ ...item, frame });
    else if (item.kind === 'text') gathered.text += item.text;
    else merge(gathered, item, inner.get(item), focus);
  }
  return gathered;
}

/** A string is the note for a frame that could not be read. */
async function gatherChild(
  parent: Frame,
  child: PageFrame,
  frame: Frame | undefined,
  request: ScanRequest,
  allowance: Allowance,
): Promise<Gathered | string> {
  if (!frame) return unreadNote(parent, child);
  try {
    const budget = child.distance === 0 || request.find ? request.budget : request.budget / 4;
    const inner = await atMost(FRAME_MS, gather(frame, { budget, find: request.find, view: child.view }, allowance));
    return inner ? await dropCovered(parent, child, inner) : unreadNote(parent, child, 'it does not respond');
  } catch (error) {
    if (isKind(error, 'refused', 'browser_error')) return unreadNote(parent, child);
    if (error instanceof Interruption && error.by === 'navigated') return unreadNote(parent, child, 'it is loading');
    throw error;
  }
}

/** Moves the rows' points into the parent's pixels, and drops the rows that the parent covers. */
async function dropCovered(parent: Frame, child: PageFrame, inner: Gathered): Promise<Gathered> {
  const placed = inner.rows.filter((row) => row.point);
  if (placed.length === 0) return inner;
  const lifted = await parent.call(
    'lift',
    child.key,
    placed.flatMap((row) => row.point ?? []),
  );
  const covered = new Set(placed.filter((_row, index) => lifted[index]?.cover));
  placed.forEach((row, index) => (row.point = lifted[index]?.point));
  const cover = lifted.find((spot) => spot.cover)?.cover;
  if (!cover) return inner;
  const notes = [...inner.notes, `Covering some controls: ${cover}`];
  if (covered.size === placed.length) {
    return { ...inner, notes, rows: [], text: '', disabled: [], moreAbove: false, moreBelow: false };
  }
  return { ...inner, notes, rows: inner.rows.filter((row) => !covered.has(row)) };
}

function merge(outer: Gathered, child: PageFrame, inner: Gathered | string | undefined, focus: Focus): void {
  if (typeof inner !== 'object') {
    if (inner && child.distance === 0) outer.notes.push(inner);
    return;
  }
  for (const row of inner.rows) {
    const context = [child.name, row.context].filter(Boolean).join(': ');
    const label = row.role === 'region' && !row.point ? row.label || child.name : row.label;
    outer.rows.push({ ...row, label, context, distance: child.distance || row.distance });
  }
  outer.text += ` ${inner.text} `;
  outer.disabled.push(...inner.disabled);
  outer.notes.push(...inner.notes);
  outer.moreAbove ||= inner.moreAbove;
  outer.moreBelow ||= inner.moreBelow;
  outer.framesLeft += inner.framesLeft;
  if (inner.scrollMark !== '0,0') outer.scrollMark += `/${inner.scrollMark}`;
  if ('frame' in focus && focus.frame.key === child.key) outer.focus = inner.focus;
}
