// The page's half of uploads and downloads.
import type { Ready, TargetCheck } from '../../../shared/page-target.ts';
import { setFiles } from '../../../shared/set-files.ts';
import type { Declined, UploadFile } from '../../../shared/steps.ts';
import { isInput } from '../describe/roles.ts';
import { elementOf } from '../guard/guards.ts';
import { nameOf } from '../guard/meaning.ts';
import { refused } from '../guard/verify.ts';
import { reportScriptInput } from '../guard/veto.ts';
import { beginStep } from '../settle/activity.ts';
import { reach, ready } from './aim.ts';

export function isFileInput(guard: number): boolean {
  const element = elementOf(guard);
  return element !== undefined && isInput(element, 'file');
}

export async function upload(check: TargetCheck, files: UploadFile[]): Promise<Ready | Declined> {
  const target = await reach(check, 'UPLOAD');
  if (target.kind !== 'target') return target;
  beginStep();
  reportScriptInput();
  const objection = setFiles(target.element as HTMLInputElement, files);
  return objection ? refused(`${nameOf(target.now)} ${objection}.`) : ready(target.now);
}

/** A blob: address means something only in the page that made it. */
export function saveLink(url: string): void {
  Object.assign(document.createElement('a'), { href: url, download: '' }).click();
}
