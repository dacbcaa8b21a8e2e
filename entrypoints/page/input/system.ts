// Answers the hook where a page calls on the system: for its clipboard, its file picker, its printer or another program.
import { type SystemAnswers, type SystemRequest, WORK_EVENTS } from '../../../shared/hook-work.ts';
import { listen } from '../../../shared/window-events.ts';
import { tellWorker } from '../dom/worker.ts';
import { isUsersTurn } from '../settle/hands.ts';
import { takeFiles } from './arrived-files.ts';
import { clipboard, copy, interceptClipboard } from './clipboard.ts';

/** The running step has files for a picker. */
let filesDue = false;
let offered: File[] = [];
let hasWorkerCome = false;

export function offerFiles(when: 'soon' | 'now' | 'never'): void {
  filesDue = when === 'soon';
  if (filesDue) return;
  const files = takeFiles();
  offered = when === 'now' ? files : [];
  sendFiles();
}

function sendFiles(): void {
  dispatchEvent(new CustomEvent(WORK_EVENTS.files, { detail: offered }));
}

function answerTo(request: SystemRequest): SystemAnswers[SystemRequest['kind']] | undefined {
  // Before the worker has first come, the hook holds these two back by itself.
  if (isUsersTurn()) return /print|app/.test(request.kind) && hasWorkerCome ? false : undefined;
  switch (request.kind) {
    case 'copy':
      copy(request.clip);
      return true;
    case 'paste':
      return clipboard();
    case 'pick':
      tellWorker({ picker: filesDue ? (request.multiple ? 'multiple' : 'single') : 'cancelled' });
      return filesDue;
    case 'print':
      tellWorker({ printed: true });
      return true;
    case 'app':
      tellWorker({ appLink: request.url });
      return true;
  }
}

export function serveHook(): void {
  interceptClipboard();
  listen(WORK_EVENTS.filesWanted, sendFiles);
  listen(WORK_EVENTS.request, (event) => {
    const answer = answerTo(JSON.parse((event as CustomEvent).detail));
    if (answer !== undefined) dispatchEvent(new CustomEvent(WORK_EVENTS.answer, { detail: JSON.stringify(answer) }));
  });
}

/** Call once the worker can hear. */
export function reportEarlyPrint(): void {
  hasWorkerCome = true;
  if (!dispatchEvent(new Event(WORK_EVENTS.printed, { cancelable: true }))) tellWorker({ printed: true });
}
