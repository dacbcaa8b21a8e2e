// A list that holds all the rows it has so far, and may add more when its end is scrolled into view.
import { boxOf, styleOf } from '../dom/pass.ts';
import { sightOf } from '../dom/sight.ts';
import { nextFrame } from '../dom/waits.ts';
import { allIn } from '../dom/tree.ts';
import { scroll, viewOf } from './pane.ts';
import { bottomOf, type Cell, requireInPage, type Row, type RowSource, topOf } from './rows.ts';
import { DRAW_MS, SERVER_MS, watch } from './sweep.ts';

/** A feed may have no end. */
const MAX_GROWING_MS = 20_000;

/** How long a row that fades in when it is scrolled to may take to begin. */
const REVEAL_MS = 1000;

const LOADER = '[aria-busy=true], [role=progressbar], [class*=loading i], [class*=spinner i], [class*=skeleton i]';

const textOf = (row: Row | undefined): string | null | undefined => row?.elements[0].textContent;

/** All its words are transparent or hidden, as on a page that shows each card only once it is scrolled to. */
function isVeiled({ elements: [row], cells }: Row): boolean {
  const words = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  let isHidden = false;
  while (!cells && words.nextNode()) {
    const { parentElement: parent, textContent } = words.currentNode;
    if (!parent || !textContent?.trim() || boxOf(parent).height === 0) continue;
    if (!sightOf(parent).unseen && styleOf(parent).visibility === 'visible') return false;
    isHidden = true;
  }
  return isHidden;
}

export class Growth {
  /** Why rows that the list has, or would bring, were not read. */
  shortfall: string | undefined;
  private readonly source: RowSource;
  private readonly pane: Element | undefined;

  constructor(source: RowSource, pane: Element | undefined) {
    this.source = source;
    this.pane = pane;
  }

  /** One row at a time, and an empty band before each wait. */
  async *bands(drawn: Row[]): AsyncGenerator<Cell[][]> {
    const { source, pane } = this;
    let deadline: number | undefined;
    for (let rows = drawn, read = 0; read < rows.length;) {
      for (const row of rows.slice(read)) {
        requireInPage(row.elements[0]);
        if (isVeiled(row)) yield* [[await this.revealed(row)], []];
        else yield [source.cellsOf(row)];
      }
      read = rows.length;
      if (!pane || (source.total !== undefined && read >= source.total)) return;
      deadline ??= performance.now() + MAX_GROWING_MS;
      if (performance.now() > deadline) {
        this.shortfall = `the list was still growing after ${MAX_GROWING_MS / 1000} s. The same call again gives more.`;
        return;
      }
      yield [];
      const end = rows.at(-1);
      const last = textOf(end);
      if (!end || !(await this.grows(pane, end))) return;
      rows = source.rows();
      if (rows.length > read && textOf(rows[read - 1]) !== last) {
        this.shortfall = 'the list changed when it was scrolled to its end. Make the same call again.';
        return;
      }
    }
  }

  private async revealed(row: Row): Promise<Cell[]> {
    const { source, pane } = this;
    // After one row that stays unseen, the others are not waited for.
    if (pane && !this.shortfall) {
      scroll(pane, 'scrollTop', pane.scrollTop + topOf(row) - viewOf(pane).top - pane.clientHeight / 4);
      for (const end = performance.now() + REVEAL_MS; isVeiled(row) && performance.now() < end;) await nextFrame();
    }
    if (isVeiled(row)) this.shortfall = 'some rows are blank, as the page does not show their text.';
    return source.cellsOf(row);
  }

  private grows(pane: Element, end: Row): Promise<boolean> {
    const { root } = this.source;
    const around = root.parentElement ?? root;
    const size = root.getElementsByTagName('*').length;
    const length = root.textContent?.length ?? 0;
    const toEnd = (): boolean => {
      const isInside = pane.contains(root) && pane !== root;
      // Far enough to bring into view what stands under the list, such as the mark that a page watches.
      const offset = pane.scrollTop + boxOf(root).bottom - viewOf(pane).top - pane.clientHeight / 4;
      return scroll(pane, 'scrollTop', isInside ? Math.max(offset, pane.scrollTop) : pane.scrollHeight);
    };
    let moved = false;
    return watch(
      around,
      () => (moved = toEnd()),
      () => {
        const isLoading = allIn(around, LOADER).some(
          (mark) => boxOf(mark).height > 0 && boxOf(mark).bottom > bottomOf(end),
        );
        const grew = root.getElementsByTagName('*').length > size && (root.textContent?.length ?? 0) > length;
        if (isLoading && moved) return { seen: grew, patience: SERVER_MS };
        return { seen: grew, patience: grew || !moved ? 0 : DRAW_MS };
      },
    );
  }
}
