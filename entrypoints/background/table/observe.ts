// Makes an observation: gathers the page, fits the table, and numbers what it shows.
import { isKind, type TabhandError } from '../../../shared/errors.ts';
import { DEFAULT_MAX_CHARS } from '../../../shared/limits.ts';
import type { Params } from '../../../shared/methods.ts';
import type { Outcome } from '../../../shared/outcome.ts';
import type { Operation } from '../../../shared/steps.ts';
import type { Row, Table } from '../../../shared/table.ts';
import { oneLine, quote } from '../../../shared/text.ts';
import { Interruption } from '../base/interruption.ts';
import type { View } from '../session/ledger.ts';
import type { Session } from '../session/session.ts';
import { IsPdf, Unreadable } from '../tab/frames.ts';
import type { Tab } from '../tab/tab.ts';
import { changesBetween } from './changes.ts';
import { fit } from './fit.ts';
import { type Candidate, gather, type Gathered } from './gather.ts';
import { announceAlerts, report } from './report.ts';
import { scopeFor } from './scope.ts';

type Request = Params<'observe'>;

/** A page with nothing to list, and why. */
interface Notice {
  notice: string;
  pdf?: boolean;
  /** Set when the session may not use the site. */
  objection?: TabhandError;
}

async function readOrExplain(session: Session, tab: Tab, request: Request): Promise<Gathered | Notice> {
  const { find, within, maxChars: budget = DEFAULT_MAX_CHARS } = request;
  try {
    return await tab.frames.readPage(async (top) => {
      const scope = await scopeFor(session, tab, within);
      const page = await gather(scope?.frame ?? top, { budget, find, within: scope?.guard }, session.ledger);
      return scope && scope.frame !== top ? { ...page, ...(await tab.address()) } : page;
    });
  } catch (error) {
    if (isKind(error, 'refused') && within === undefined) {
      return { notice: `Not read: ${error.message}`, objection: error };
    }
    // The steps before this table have run, and an error here must not hide that.
    if (error instanceof Unreadable || isKind(error, 'browser_error')) {
      return { notice: error.message, pdf: error instanceof IsPdf };
    }
    if (error instanceof Interruption) return { notice: `Not read: ${error.message}` };
    throw error;
  }
}

async function noticePage(
  tab: Tab | undefined,
  { notice, objection }: Notice,
): Promise<Gathered & { objection?: TabhandError }> {
  const shown = (await tab?.shownAddress()) ?? { url: 'about:blank', title: '', objection: undefined };
  const withheld = objection ?? shown.objection;
  const notes = withheld ? [`Not read: ${withheld.message}`] : tab?.dialog ? [] : [notice];
  const nothing = {
    items: [],
    besideLeft: 0,
    disabled: [],
    scrolls: [],
    scrollMark: '',
    moreAbove: false,
    moreBelow: false,
    covered: false,
    focus: undefined,
  };
  return { ...nothing, ...shown, notes, objection: withheld };
}

function emptyNote({ find }: Request, { covered }: Gathered): string {
  if (find === undefined) return 'No controls are in view.';
  return covered
    ? `What matches ${quote(find)} is covered. Scroll, or dismiss the cover.`
    : `Nothing matches ${quote(find)}. Try fewer words.`;
}

/** Secrets are blanked before the table is fitted, as a cut could leave half of one. */
function textAndRows(
  { items }: Gathered,
  { secrets }: Session,
): { text: string; rows: (Candidate & Pick<Row, 'place'>)[] } {
  const lines: string[] = [];
  const rows = items.flatMap((item, rank) => {
    if (item.kind === 'text') {
      lines.push(secrets.scrub(item.text));
      return [];
    }
    const { label, value, context, alias } = item;
    return { ...item, ...secrets.scrub({ label, value, context, alias }), place: { lines: lines.length, rank } };
  });
  return { text: lines.join('\n'), rows };
}

export interface Observed extends Pick<Outcome, 'table' | 'changes' | 'failed' | 'pdf'> {
  objection?: TabhandError;
}

export async function observe(session: Session, request: Request): Promise<Observed> {
  const { ledger, current: tab } = session;
  const read = tab ? await readOrExplain(session, tab, request) : { notice: 'The tab was closed. Use browser_open.' };
  const page: Gathered & { objection?: TabhandError } = 'notice' in read ? await noticePage(tab, read) : read;
  const dialog = 'notice' in read && !page.objection ? tab?.dialog : undefined;
  const scope = request.find === undefined ? (request.within === undefined ? undefined : 'within') : 'find';

  const { text, rows } = textAndRows(page, session);
  const withoutTarget: Operation[] = dialog ? ['ACCEPT_DIALOG', 'DISMISS_DIALOG'] : [...page.scrolls, 'WAIT'];
  const draft: Omit<Table, 'rows' | 'text'> = {
    observation: ledger.newObservation({ url: page.url, focus: page.focus, dialog }),
    url: oneLine(page.url),
    title: oneLine(page.title),
    disabled: page.disabled,
    notes: 'notice' in read || rows.length > 0 ? page.notes : [...page.notes, emptyNote(request, page)],
    notListed: page.framesLeft ? [`${page.framesLeft} more frames`] : [],
    dialog,
    withoutTarget,
  };
  const { moreAbove, moreBelow, besideLeft } = page;
  const highestNumber = ledger.lastNumber + rows.length;
  const { table, sources } = fit(
    { table: { ...session.secrets.scrub(draft), text }, rows, moreAbove, moreBelow, besideLeft, scope, highestNumber },
    request.maxChars ?? DEFAULT_MAX_CHARS,
  );
  sources.forEach((source, index) =>
    Object.assign(table.rows[index] ?? {}, { number: ledger.show(source.frame, source) }),
  );

  announceAlerts(session, page.objection !== undefined);
  const failed = 'notice' in read && !dialog && page.url !== 'about:blank';
  if (scope || dialog) return { table, failed, objection: page.objection };
  const view: View = {
    page: `${tab?.id}/${tab?.loading.documents}`,
    url: page.url,
    scrollMark: page.scrollMark,
    text,
    rows: table.rows,
  };
  const changes = changesBetween(session.lastView, view);
  session.lastView = view;
  return { table, changes, failed, pdf: 'notice' in read && read.pdf, objection: page.objection };
}

/** An outcome with no steps. Where the session may not use the site, the call is refused instead. */
export async function outcomeOfLooking(session: Session, request: Request): Promise<Outcome> {
  const { table, failed, pdf, objection } = await observe(session, request);
  if (objection) throw objection;
  return { steps: [], events: session.takeEvents(), table, failed, pdf };
}

export async function observePage(session: Session, request: Request): Promise<Outcome> {
  if (request.brief) return report(session);
  await session.currentTab();
  return outcomeOfLooking(session, request);
}
