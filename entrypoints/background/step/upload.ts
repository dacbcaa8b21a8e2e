import { setFiles } from '../../../shared/set-files.ts';
import type { UploadFile } from '../../../shared/steps.ts';
import { type Aimed, delivered, deliverInPage, type Delivery } from './delivery.ts';
import { ignoreInterruption } from '../base/interruption.ts';
import { coverOfFrame, point } from './pointer.ts';

/** A page may ask its server before it opens the chooser. */
const CHOOSER_MS = 3000;

export async function upload(target: Aimed, files: UploadFile[]): Promise<Delivery> {
  const { frame, guard, check } = target;
  if (!(await frame.call('isFileInput', guard))) return uploadThroughChooser(target, files);
  const given =
    (await coverOfFrame(target, 'UPLOAD')) ?? (await deliverInPage(target, () => frame.call('upload', check, files)));
  return given.kind === 'ready' ? delivered(frame, given.label) : given;
}

/** The input behind a chooser is often in no document, so only the debugger can reach it. */
async function uploadThroughChooser(target: Aimed, files: UploadFile[]): Promise<Delivery> {
  const { tab } = target.frame;
  tab.debugger.require();
  const click = await point(target, 'CLICK');
  if (click.kind !== 'delivered') return click;
  const failed = (why: string): Delivery => ({
    kind: 'unknown',
    reason: `${click.label} was clicked, but ${why}, so nothing was uploaded.`,
  });

  await tab.scope.turn.until(() => tab.chooser ?? tab.dialog ?? tab.loading.navigation, CHOOSER_MS);
  const { chooser } = tab;
  tab.chooser = undefined;
  if (!chooser) return failed('it opened no file chooser');
  const { object } = await tab.race(
    tab.debugger.send('DOM.resolveNode', { backendNodeId: chooser.backendNodeId }, chooser.sessionId),
  );
  const call = {
    objectId: object.objectId,
    functionDeclaration: String(setFiles),
    arguments: [{ objectId: object.objectId }, { value: files }],
  };
  const answer = await tab
    .race(tab.debugger.send('Runtime.callFunctionOn', call, chooser.sessionId))
    .catch(ignoreInterruption);
  if (answer?.exceptionDetails) return failed('the page did not let the files be set');
  return answer?.result.value ? failed('its chooser takes one file only') : click;
}
