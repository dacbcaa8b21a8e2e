// Answers the hook where a page calls on the system: for its clipboard, its file picker or its printer.
import { type SystemAnswers, type SystemRequest, WORK_EVENTS } from '../../../shared/hook-work.ts';
import type { UploadFile } from '../../../shared/steps.ts';
import { tellWorker } from '../dom/worker.ts';
import { isUsersTurn } from '../settle/hands.ts';
import { clipboard, copy, interceptClipboard } from './clipboard.ts';

/** The files for the picker that the running step may open. */
let offered: UploadFile[] | undefined;

export function offerFiles(files: UploadFile[] | null): void {
  offered = files ?? undefined;
}

function pick(multiple: boolean): UploadFile[] {
  const files = offered && (multiple || offered.length === 1) ? offered : [];
  tellWorker({ picker: files.length > 0 ? 'given' : offered ? 'single' : 'cancelled' });
  offered = undefined;
  return files;
}

function answerTo(request: SystemRequest): SystemAnswers[SystemRequest['kind']] | undefined {
  if (isUsersTurn()) return request.kind === 'print' ? false : undefined;
  switch (request.kind) {
    case 'copy':
      copy(request.clip);
      return true;
    case 'paste':
      return clipboard();
    case 'pick':
      return pick(request.multiple);
    case 'print':
      tellWorker({ printed: true });
      return true;
  }
}

export function serveHook(): void {
  interceptClipboard();
  addEventListener(WORK_EVENTS.request, (event) => {
    const answer = answerTo(JSON.parse((event as CustomEvent).detail));
    if (answer !== undefined) dispatchEvent(new CustomEvent(WORK_EVENTS.answer, { detail: JSON.stringify(answer) }));
  });
}

/** Call once the worker can hear. */
export function reportEarlyPrint(): void {
  if (!dispatchEvent(new Event(WORK_EVENTS.printed, { cancelable: true }))) tellWorker({ printed: true });
}
