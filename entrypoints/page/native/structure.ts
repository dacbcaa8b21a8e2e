// The parts of a page that a snapshot shows around its controls: landmarks, headings, lists, tables and pictures.
import { ariaName, groupName, MAX_LABEL_LENGTH } from '../describe/naming.ts';
import { textOf } from '../dom/text.ts';

const ROLE_OF_TAG: Record<string, string> = {
  article: 'article',
  aside: 'complementary',
  blockquote: 'blockquote',
  canvas: 'canvas',
  caption: 'caption',
  dd: 'definition',
  details: 'group',
  dialog: 'dialog',
  dl: 'list',
  dt: 'term',
  fieldset: 'group',
  figure: 'figure',
  form: 'form',
  img: 'image',
  li: 'listitem',
  main: 'main',
  menu: 'list',
  meter: 'meter',
  nav: 'navigation',
  ol: 'list',
  output: 'status',
  p: 'paragraph',
  pre: 'code',
  progress: 'progressbar',
  search: 'search',
  table: 'table',
  td: 'cell',
  tr: 'row',
  ul: 'list',
  video: 'video',
};

/** These hold parts of the page that come and go, so their text is no part of what their uid means. */
const CONTAINERS = new Set(
  (
    'alertdialog application banner complementary contentinfo dialog document feed form grid group list listbox log ' +
    'main menu menubar navigation radiogroup region rowgroup search table tablist tabpanel toolbar tree treegrid'
  ).split(' '),
);

const WITHOUT_CONTENT = /^(canvas|meter|progressbar|video)$/;

export function structureRole(element: Element): string | undefined {
  const aria = element.getAttribute('role')?.trim().split(' ')[0];
  if (aria === 'none' || aria === 'presentation' || aria === 'generic') return undefined;
  if (aria && /^[a-z-]{1,30}$/.test(aria)) return aria === 'img' ? 'image' : aria;
  const tag = element.localName;
  if (/^h[1-6]$/.test(tag)) return 'heading';
  if (tag === 'th') return element.getAttribute('scope') === 'row' ? 'rowheader' : 'columnheader';
  if (tag === 'section') return ariaName(element) ? 'region' : undefined;
  if (tag === 'svg') return structureName(element, 'image') ? 'image' : undefined;
  if (tag === 'header' || tag === 'footer') {
    if (element.closest('article, aside, main, nav, section')) return undefined;
    return tag === 'header' ? 'banner' : 'contentinfo';
  }
  return Object.hasOwn(ROLE_OF_TAG, tag) ? ROLE_OF_TAG[tag] : undefined;
}

export function isContainer(role: string): boolean {
  return CONTAINERS.has(role);
}

/** It is worth a line even with no name and nothing in it. */
export function standsAlone(role: string): boolean {
  return WITHOUT_CONTENT.test(role) || role === 'cell';
}

export function structureName(element: Element, role: string): string {
  if (/^(dialog|alertdialog|group|radiogroup|table)$/.test(role)) return groupName(element);
  if (role === 'heading') return ariaName(element) || textOf(element, { limit: MAX_LABEL_LENGTH });
  if (role !== 'image') return ariaName(element);
  const drawn = element.querySelector(':scope > title')?.textContent;
  return ariaName(element) || element.getAttribute('alt') || element.getAttribute('title') || drawn || '';
}
