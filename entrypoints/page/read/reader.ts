// Chooses what a request is to read in this frame, and gives it out a batch at a time.
import type { Batch, Opening, ReadItem, ReadRequest } from '../../../shared/reading.ts';
import { codeEditorOf, editorValue } from '../describe/editor-value.ts';
import { heldText } from '../describe/fields.ts';
import { isInput, isSetField, isTextField } from '../describe/roles.ts';
import { isSecret } from '../describe/secrecy.ts';
import { isEditor } from '../dom/text.ts';
import { allRoots, isWithin } from '../dom/tree.ts';
import { elementOf } from '../guard/guards.ts';
import { describeFrame, framesIn } from '../layout/frames.ts';
import { scopeOf } from '../table/scan.ts';
import { chooseTable } from './choose-table.ts';
import { codeIn } from './code.ts';
import { markdownItems } from './markdown.ts';
import { putBack } from './pane.ts';
import { partialNote } from './partial.ts';
import { pdfItems } from './pdf.ts';
import { recordItems } from './records.ts';
import { Replaced } from './rows.ts';
import { bestSection } from './sections.ts';

/** Slow work is handed over this often, so that the call can be cancelled, and the page is never left scrolled. */
const BATCH_MS = 2000;

/** A PDF is searched only if nothing else matches, since that may take long. */
const PDF_SCORE = 0.5;

type Items = Generator<ReadItem> | AsyncGenerator<ReadItem>;
type Choice = Omit<Opening, 'frames'> & { items?: Items };

let current: Items | undefined;

function holdsValue(element: Element): boolean {
  const isNative = isTextField(element) || isSetField(element) || isInput(element, 'file');
  return isNative || element.localName === 'select' || isEditor(element) || codeEditorOf(element) !== undefined;
}

/** A rich editor's blocks are lines, as TYPE_TEXT takes them. The browser's own text of it doubles their breaks. */
function heldValue(field: Element): string {
  const held = heldText(field);
  return isEditor(field) && held.trim() !== '' ? codeIn(field, () => true) : held;
}

function* valueItems(field: Element): Generator<ReadItem> {
  const editor = codeEditorOf(field);
  const value = editor ? editorValue(editor) : heldValue(field);
  if (value === undefined) yield { kind: 'note', text: 'The editor does not give its text. Read without within.' };
  else if (isSecret(field)) yield { kind: 'text', text: value ? 'filled' : 'empty' };
  else yield value === '' ? { kind: 'note', text: 'The field is empty.' } : { kind: 'text', text: value };
}

/** Words that are nowhere on the page may still be in the rows that a list has not drawn. */
function* unsearched(target: Element | undefined): Generator<ReadItem> {
  const { source } = chooseTable(undefined, target);
  const text = source && partialNote(source.rows(), source.total);
  if (text) yield { kind: 'note', text };
}

function choose({ find, within, asRows, isPosted = false }: ReadRequest): Choice {
  if (document.contentType === 'application/pdf') {
    return asRows
      ? { content: 'rows', score: 0 }
      : { content: 'markdown', score: PDF_SCORE, items: pdfItems(find, isPosted) };
  }
  const target = within === undefined ? undefined : elementOf(within);
  if (asRows) {
    const { source, twins, ...fit } = chooseTable(find, target);
    return { content: 'rows', ...fit, items: source && recordItems(source, twins) };
  }
  if (target && find === undefined && holdsValue(target)) {
    return { content: 'text', score: 0, items: valueItems(target) };
  }
  const scope = within === undefined ? document.documentElement : scopeOf(within);
  if (find === undefined) return { content: 'markdown', score: 0, items: markdownItems([scope]) };
  const { nodes, rowFits, score, matches } = bestSection(find, scope);
  return { content: 'markdown', score, matches, items: matches ? markdownItems(nodes, rowFits) : unsearched(target) };
}

export function read(request: ReadRequest): Opening {
  const { find, within, asRows } = request;
  void current?.return(undefined);
  const { items, ...choice } = choose(request);
  current = items;
  const scope = within === undefined ? document.documentElement : scopeOf(within);
  const frames = find === undefined && !asRows ? [] : framesIn(allRoots()).filter((frame) => isWithin(frame, scope));
  return { ...choice, frames: frames.flatMap((frame) => describeFrame(frame) ?? []) };
}

export async function readOn(minChars: number): Promise<Batch> {
  const deadline = performance.now() + BATCH_MS;
  const items: ReadItem[] = [];
  let room = minChars;
  try {
    for (let step; (step = await current?.next()) && !step.done;) {
      const item = step.value;
      items.push(item);
      if (item.kind === 'text') room -= item.text.length;
      else if ('cells' in item) room -= item.cells.join().length + 1;
      if (room < 0 || (item.kind === 'progress' && performance.now() > deadline)) return { items, state: 'more' };
    }
    return { items, state: 'done' };
  } catch (error) {
    if (error instanceof Replaced) return { items: [], state: 'changed' };
    throw error;
  } finally {
    await putBack();
  }
}
