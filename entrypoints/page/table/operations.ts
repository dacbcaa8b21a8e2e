// The operations that a row offers.
import type { Operation } from '../../../shared/steps.ts';
import { isChooser } from '../describe/chooser.ts';
import { takesDrops } from '../describe/carrying.ts';
import { drawnBoxOf, isTerminal } from '../describe/hidden-input.ts';
import { isInput, isSetField, takesText } from '../describe/roles.ts';
import { textOf } from '../dom/text.ts';
import { followsWheel, scrollsOf } from '../layout/scrolls.ts';

const ABOUT_FILES = /\b(files?|upload|images?|photos?|attach)|文件|上传|图片/i;

const asksForFiles = (zone: Element): boolean => ABOUT_FILES.test(textOf(zone, { limit: 120 }));

export function operationsOf(element: Element, role: string): Operation[] {
  if (role === 'region') {
    const scrolls: Operation[] = followsWheel(element) ? ['SCROLL_DOWN', 'SCROLL_UP'] : scrollsOf(element);
    return isChooser(element) ? ['SELECT', ...scrolls] : scrolls;
  }
  if (role === 'dropzone') return asksForFiles(element) ? ['UPLOAD'] : [];
  if (role === 'clickable' && takesDrops(element) && asksForFiles(element)) return ['UPLOAD', 'CLICK'];
  if (isTerminal(element)) return ['INSERT_TEXT', 'PRESS_KEY', 'CLICK'];
  if (element instanceof HTMLTextAreaElement) {
    const scrolls = drawnBoxOf(element) || element.scrollHeight - element.clientHeight < 4 ? [] : scrollsOf(element);
    return takesText(element) ? ['TYPE_TEXT', 'CLICK', ...scrolls] : ['CLICK', ...scrolls];
  }
  if (role === 'draggable') return ['DRAG', 'CLICK'];
  if (element instanceof HTMLSelectElement) return ['SELECT'];
  if (isInput(element, 'file')) return ['UPLOAD'];
  if (isSetField(element) && takesText(element)) return ['TYPE_TEXT'];
  if (isChooser(element)) return takesText(element) ? ['TYPE_TEXT', 'SELECT', 'CLICK'] : ['SELECT', 'CLICK'];
  if (takesText(element)) return ['TYPE_TEXT', 'CLICK'];
  if (element instanceof HTMLMediaElement) return ['PRESS_KEY'];
  if (role === 'slider' || role === 'spinbutton') {
    return element.matches('[readonly], [aria-readonly=true]')
      ? ['PRESS_KEY', 'CLICK']
      : ['TYPE_TEXT', 'PRESS_KEY', 'CLICK'];
  }
  return element.getAttribute('draggable') === 'true' ? ['CLICK', 'DRAG'] : ['CLICK'];
}
