import type { Protocol } from 'devtools-protocol';
import pLimit from 'p-limit';
import { WORK_EVENTS } from '../../../shared/hook-work.ts';
import { askForFiles, filesOf, setFiles, transferOf } from '../../../shared/set-files.ts';
import type { UploadFile } from '../../../shared/steps.ts';
import { ignoreInterruption } from '../base/interruption.ts';
import type { Frame } from '../tab/frame.ts';
import { type Aimed, delivered, type Delivered, deliverInPage, type Delivery } from './delivery.ts';
import { coverOfFrame, point } from './pointer.ts';

/** A page may ask its server before it opens the chooser. */
const CHOOSER_MS = 3000;

/** Chrome copies a message several times, in three processes. In parts, they work side by side. A multiple of 4. */
const PART_LENGTH = 500_000;
const PARTS_UNDER_WAY = 4;

/** Runs in the input's own world. With no files given it asks for them, and returns `absent` if it gets none. */
const FILL_INPUT = `(input, given) => {
  const files = given ? (${filesOf})(given) : (${askForFiles})('${WORK_EVENTS.filesWanted}', '${WORK_EVENTS.files}');
  return files.length > 0 ? (${setFiles})(input, (${transferOf})(files)) : 'absent';
}`;

async function sendFiles(frame: Frame, files: UploadFile[]): Promise<void> {
  const parts = files.flatMap((file, index) =>
    Array.from({ length: Math.ceil(file.base64.length / PART_LENGTH) || 1 }, (_, place) => ({
      index,
      part: { ...file, base64: file.base64.slice(place * PART_LENGTH, (place + 1) * PART_LENGTH) },
    })),
  );
  const limit = pLimit(PARTS_UNDER_WAY);
  await limit.map(parts, ({ index, part }) => frame.call('addFilePart', index, part)).finally(limit.clearQueue);
}

export async function upload(target: Aimed, files: UploadFile[]): Promise<Delivery> {
  const { frame, guard } = target;
  const way = (await frame.call('uploadWay', guard)) === 'chooser' ? uploadThroughChooser : uploadInPage;
  // A part that an interrupted step has left must not become the start of a file.
  frame.tell('offerFiles', 'never');
  try {
    await sendFiles(frame, files);
    return await way(target, files);
  } finally {
    frame.tell('offerFiles', 'never');
  }
}

async function uploadInPage(target: Aimed): Promise<Delivery> {
  const { frame, check } = target;
  const given =
    (await coverOfFrame(target, 'UPLOAD')) ?? (await deliverInPage(target, () => frame.call('upload', check)));
  return given.kind === 'ready' ? delivered(frame, given.label) : given;
}

/** The input behind a chooser is often in no document, so only the debugger can reach it. */
async function uploadThroughChooser(target: Aimed, files: UploadFile[]): Promise<Delivery> {
  const { frame } = target;
  frame.tab.debugger.require();
  // The page gets the files only once it has opened a chooser or a picker.
  frame.tell('offerFiles', 'soon');
  const click = await point(target, 'CLICK');
  return click.kind === 'delivered' ? fillChooser(frame, click, files) : click;
}

async function fillChooser(frame: Frame, click: Delivered, files: UploadFile[]): Promise<Delivery> {
  const { tab } = frame;
  const failed = (why: string): Delivery => ({
    kind: 'unknown',
    reason: `${click.label} was clicked, but ${why}, so nothing was uploaded.`,
  });

  await tab.scope.turn.until(() => tab.chooser ?? frame.picker ?? tab.dialog ?? tab.loading.navigation, CHOOSER_MS);
  const { chooser } = tab;
  tab.chooser = undefined;
  if (frame.picker) {
    if (frame.picker === 'single' && files.length > 1) return failed('its chooser takes one file only');
    await frame.call('offerFiles', 'now');
    return click;
  }
  if (!chooser) return failed('it opened no file chooser');
  const { object } = await tab.race(
    tab.debugger.send('DOM.resolveNode', { backendNodeId: chooser.backendNodeId }, chooser.sessionId),
  );
  const fill = (given: UploadFile[] | null): Promise<Protocol.Runtime.CallFunctionOnResponse | undefined> => {
    const { objectId } = object;
    const call = { objectId, functionDeclaration: FILL_INPUT, arguments: [{ objectId }, { value: given }] };
    return tab.race(tab.debugger.send('Runtime.callFunctionOn', call, chooser.sessionId)).catch(ignoreInterruption);
  };
  // The debugger takes seconds over a large file, so it carries the bytes only to an input in another frame.
  await frame.call('offerFiles', 'now').catch(ignoreInterruption);
  let answer = await fill(null);
  if (answer?.result.value === 'absent') answer = await fill(files);
  if (answer?.exceptionDetails) return failed('the page did not let the files be set');
  return answer?.result.value ? failed('its chooser takes one file only') : click;
}
