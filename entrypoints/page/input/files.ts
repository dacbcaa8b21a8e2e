// The page's half of uploads and downloads.
import type { PageApi } from '../../../shared/page-api.ts';
import type { Ready, TargetCheck } from '../../../shared/page-target.ts';
import { setFiles, transferOf } from '../../../shared/set-files.ts';
import type { Declined } from '../../../shared/steps.ts';
import { isInput } from '../describe/roles.ts';
import { hearsClicks } from '../describe/scripted.ts';
import { isEditor } from '../dom/text.ts';
import { elementAt } from '../dom/tree.ts';
import { elementOf, readingOf } from '../guard/guards.ts';
import { nameOf } from '../guard/meaning.ts';
import { refused } from '../guard/verify.ts';
import { reportScriptInput } from '../guard/veto.ts';
import { beginStep } from '../settle/activity.ts';
import { reach, type Reached, ready } from './aim.ts';
import { takeFiles } from './arrived-files.ts';

/** What is not pressed is dropped on. Pages take drops anywhere so as not to lose them, so a button is never asked. */
export function uploadWay(guard: number): ReturnType<PageApi['uploadWay']> {
  const element = elementOf(guard);
  if (element && isInput(element, 'file')) return 'input';
  const isPressed =
    /^(button|link|menuitem|clickable)$/.test(readingOf(guard)?.role ?? '') || (element && hearsClicks(element));
  return isPressed || !element || element.closest('label')?.control ? 'chooser' : 'drop';
}

/** The debugger can drop only files that the browser may read by their paths, so the events come from script. */
function drop({ element, point, now }: Reached, files: File[]): Ready | Declined {
  const hit = elementAt(point.x, point.y) ?? element;
  const init = {
    dataTransfer: transferOf(files),
    clientX: point.x,
    clientY: point.y,
    bubbles: true,
    cancelable: true,
    composed: true,
  };
  const isTaken = (type: string): boolean => !hit.dispatchEvent(new DragEvent(type, init));
  isTaken('dragenter');
  if (!isTaken('dragover') && !isEditor(element)) {
    isTaken('dragleave');
    return refused(
      `${nameOf(now)} takes no dropped files. Give the drop zone, the file input or the button that opens a chooser.`,
    );
  }
  reportScriptInput();
  isTaken('drop');
  return ready(now);
}

export async function upload(check: TargetCheck): Promise<Ready | Declined> {
  const files = takeFiles();
  const target = await reach(check, 'UPLOAD');
  if (target.kind !== 'target') return target;
  beginStep();
  if (!isInput(target.element, 'file')) return drop(target, files);
  reportScriptInput();
  const objection = setFiles(target.element, transferOf(files));
  return objection ? refused(`${nameOf(target.now)} ${objection}.`) : ready(target.now);
}

/** A blob: address means something only in the page that made it. */
export function saveLink(url: string): void {
  Object.assign(document.createElement('a'), { href: url, download: '' }).click();
}
