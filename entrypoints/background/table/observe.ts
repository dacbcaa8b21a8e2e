// Makes an observation: gathers the page, fits the table, and numbers what it shows.
import { isKind, type TabhandError } from '../../../shared/errors.ts';
import { DEFAULT_MAX_CHARS } from '../../../shared/limits.ts';
import type { Outcome, Params } from '../../../shared/methods.ts';
import type { Operation } from '../../../shared/steps.ts';
import type { Table } from '../../../shared/table.ts';
import { oneLine, quote } from '../../../shared/text.ts';
import { changesBetween, type View } from './changes.ts';
import { fit } from './fit.ts';
import { Unreadable } from '../tab/frames.ts';
import { gather, type Gathered } from './gather.ts';
import { Interruption } from '../base/interruption.ts';
import type { Session } from '../session/session.ts';
import type { Tab } from '../tab/tab.ts';

/** A page that is replaced while it is read is read again, but one that redirects for ever is not chased. */
const MAX_ATTEMPTS = 5;
const RETRY_WAIT_MS = 2000;

type Request = Params<'observe'>;

/** A page with nothing to list, and why. */
interface Notice {
  notice: string;
  /** Set when the session may not use the site. */
  objection?: TabhandError;
}

async function readPage(tab: Tab, { find, within, maxChars = DEFAULT_MAX_CHARS }: Request): Promise<Gathered | Notice> {
  const top = await tab.frames.top();
  if ((await top.contentType()) === 'application/pdf') {
    return { notice: 'This is a PDF, whose text cannot be read. Use browser_screenshot or browser_download.' };
  }
  await tab.debugger.catchUp();
  if (within === undefined) return gather(top, { budget: maxChars, find });
  const { frame, guard } = tab.session.requireTarget(within, tab);
  const inner = await gather(frame, { budget: maxChars, find, within: guard });
  return frame === top ? inner : { ...inner, ...(await tab.address()) };
}

async function readOrExplain(tab: Tab, request: Request): Promise<Gathered | Notice> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await readPage(tab, request);
    } catch (error) {
      if (error instanceof Unreadable) return { notice: error.message };
      if (isKind(error, 'refused') && request.within === undefined) {
        return { notice: `Not read: ${error.message}`, objection: error };
      }
      // The steps before this table have run, and an error here must not hide that.
      if (isKind(error, 'browser_error')) return { notice: error.message };
      if (!(error instanceof Interruption)) throw error;
      if (error.by !== 'navigated' || attempt === MAX_ATTEMPTS) return { notice: `Not read: ${error.message}` };
      await tab.session.until(() => !tab.loading.navigation, RETRY_WAIT_MS);
    }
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
    rows: [],
    text: '',
    disabled: [],
    scrolls: [],
    scrollMark: '',
    moreAbove: false,
    moreBelow: false,
    framesLeft: 0,
    focus: undefined,
  };
  return { ...nothing, ...shown, notes, objection: withheld };
}

function emptyNote({ find }: Request, { notes }: Gathered): string {
  if (find === undefined) return 'No controls are in view.';
  const covered = notes.some((note) => note.startsWith('Covering'));
  return covered
    ? `What matches ${quote(find)} is covered. Scroll, or dismiss the cover.`
    : `Nothing matches ${quote(find)}. Try fewer words.`;
}

export interface Observed extends Pick<Outcome, 'table' | 'changes' | 'failed'> {
  objection?: TabhandError;
}

export async function observe(session: Session, request: Request): Promise<Observed> {
  const { ledger, current: tab } = session;
  const read = tab ? await readOrExplain(tab, request) : { notice: 'The tab was closed. Use browser_open.' };
  const page: Gathered & { objection?: TabhandError } = 'notice' in read ? await noticePage(tab, read) : read;
  const dialog = 'notice' in read && !page.objection ? tab?.dialog : undefined;
  const scope = request.find === undefined ? (request.within === undefined ? undefined : 'within') : 'find';

  const text = oneLine(page.text);
  const withoutTarget: Operation[] = dialog ? ['ACCEPT_DIALOG', 'DISMISS_DIALOG'] : [...page.scrolls, 'WAIT'];
  const draft: Omit<Table, 'rows'> = {
    observation: ledger.newObservation({ focus: page.focus, dialog }),
    url: oneLine(page.url),
    title: oneLine(page.title),
    text,
    disabled: page.disabled,
    notes: 'notice' in read || page.rows.length > 0 ? page.notes : [...page.notes, emptyNote(request, page)],
    notListed: page.framesLeft > 0 ? [`${page.framesLeft} more frames`] : [],
    dialog,
    withoutTarget,
  };
  const highestNumber = ledger.lastNumber + page.rows.length;
  // Before the cut, which could leave half of a secret.
  const [safeDraft, rows] = [
    session.secrets.scrub(draft),
    page.rows.map((row) => ({
      ...row,
      ...session.secrets.scrub({ label: row.label, value: row.value, context: row.context }),
    })),
  ];
  const { table, sources } = fit(
    { table: safeDraft, rows, moreAbove: page.moreAbove, moreBelow: page.moreBelow, scope, highestNumber },
    request.maxChars ?? DEFAULT_MAX_CHARS,
  );
  sources.forEach((source, index) =>
    Object.assign(table.rows[index] ?? {}, { number: ledger.show(source.frame, source) }),
  );

  const failed = 'notice' in read && !dialog && page.url !== 'about:blank';
  if (scope || dialog) return { table, failed, objection: page.objection };
  const view: View = {
    page: `${tab?.id}/${tab?.loading.documents}`,
    url: page.url,
    scrollMark: page.scrollMark,
    text: safeDraft.text,
    rows: table.rows,
  };
  const changes = changesBetween(session.lastView, view);
  session.lastView = view;
  return { table, changes, failed, objection: page.objection };
}

/** An outcome with no steps. Where the session may not use the site, the call is refused instead. */
export async function outcomeOfLooking(session: Session, request: Request): Promise<Outcome> {
  const { table, failed, objection } = await observe(session, request);
  if (objection) throw objection;
  return { steps: [], events: session.takeEvents(), table, failed };
}

export async function observePage(session: Session, request: Request): Promise<Outcome> {
  await session.currentTab();
  return outcomeOfLooking(session, request);
}
