// What a person can read in this frame, as plain HTML for the host to turn into Markdown.
import { meets } from '../../../shared/geometry.ts';
import type { PageFrame } from '../../../shared/page-frame.ts';
import type { Reading } from '../../../shared/reading.ts';
import { isSecret } from '../describe/secrecy.ts';
import { boxOf, perPass, styleOf } from '../dom/pass.ts';
import { showsOwnText, sightOf, textBox } from '../dom/sight.ts';
import { isInline, isRendered } from '../dom/text.ts';
import { allRoots, childrenOf, matches, OPAQUE } from '../dom/tree.ts';
import { describeFrame, framesIn, isFrame } from '../layout/frames.ts';
import { scopeOf } from '../table/scan.ts';
import { bestSection } from './sections.ts';

const KEPT_TAGS = new Set(
  'h1 h2 h3 h4 h5 h6 p ul ol li pre code blockquote strong b em hr br table thead tbody tfoot tr th td'.split(' '),
);
const TABLE_TAGS = new Set('table thead tbody tfoot tr th td'.split(' '));
const TAG_OF_ROLE: Record<string, string> = {
  cell: 'span',
  gridcell: 'span',
  columnheader: 'span',
  heading: 'h2',
  list: 'ul',
  listitem: 'li',
};

function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
}

/** A table that holds tables or headings lays out the page, and Markdown could not hold it in cells. */
const isLayout = perPass(
  (table: Element) => table.role === 'presentation' || table.querySelector('table, h1, h2, h3') !== null,
);

function tagOf(element: Element): string {
  const name = element.localName;
  if (TABLE_TAGS.has(name)) return isLayout(element.closest('table') ?? element) ? 'div' : name;
  if (KEPT_TAGS.has(name)) return name;
  return (
    TAG_OF_ROLE[element.getAttribute('role') ?? ''] ??
    (isInline(element) ? '' : styleOf(element).display.startsWith('inline') ? 'span' : 'div')
  );
}

class Writer {
  readonly parts: (string | PageFrame)[] = [];
  more = false;
  private html = '';
  private room: number;

  constructor(minChars: number) {
    this.room = minChars;
  }

  finish(): (string | PageFrame)[] {
    return [...this.parts, this.html];
  }

  writeAll(nodes: Node[], scope: Element): void {
    const looseRows = nodes[0] instanceof HTMLTableRowElement;
    if (looseRows) this.html += '<table>';
    for (const node of nodes) if (!this.more) this.write(node, node.parentElement ?? scope);
    if (looseRows) this.html += '</table>';
  }

  private write(node: Node, parent: Element): void {
    if (node instanceof Text) this.writeText(node, parent);
    else if (node instanceof Element && isRendered(node)) this.writeElement(node);
  }

  private writeText(node: Text, parent: Element): void {
    const words = node.data.replace(/\s+/g, ' ').trim();
    if (words && !(showsOwnText(parent) && meets(textBox(node), sightOf(parent).inner.reach))) return;
    this.html += escapeHtml(node.data);
    this.room -= words.length;
  }

  private writeElement(element: Element): void {
    if (isFrame(element)) {
      const frame = describeFrame(element);
      if (!frame) return;
      this.parts.push(this.html, frame);
      this.html = '';
    } else if (element instanceof HTMLImageElement) {
      if (element.alt && boxOf(element).width > 1 && showsOwnText(element)) this.html += ` ${escapeHtml(element.alt)} `;
    } else if (element instanceof HTMLTextAreaElement) {
      if (element.value && showsOwnText(element) && !isSecret(element)) {
        this.html += `<pre><code>${escapeHtml(element.value)}</code></pre>`;
      }
    } else if (!OPAQUE.has(element.localName) && !isSecret(element)) this.writeContainer(element);
  }

  private writeContainer(element: Element): void {
    const [open, close] = tagsOf(element);
    this.html += open;
    for (const child of childrenOf(element)) {
      // Stopping inside a line or a table row would change the Markdown that a later offset counts on.
      if (this.room < 0 && child instanceof Element && !isInline(child) && !matches(child, 'td, th, script, style')) {
        this.more = true;
      }
      if (this.more) break;
      this.write(child, element);
    }
    this.html += close;
  }
}

function tagsOf(element: Element): [open: string, close: string] {
  if (element instanceof HTMLAnchorElement && /^(https?|mailto):/.test(element.href) && !element.closest('pre')) {
    // The address of a link within the site is given from its root, which saves most of its length.
    const samePage = element.hash && element.href.startsWith(`${location.href.split('#')[0]}#`);
    const href = samePage
      ? element.hash
      : element.origin === location.origin && window === top
        ? element.href.slice(location.origin.length)
        : element.href;
    return element.textContent?.trim().length === 1 && samePage ? ['', ''] : [`<a href="${escapeHtml(href)}">`, '</a>'];
  }
  const tag = tagOf(element);
  if (tag === '') return ['', ''];
  if (tag === 'span') return [' ', ' '];
  if (tag === 'br' || tag === 'hr') return [`<${tag}>`, ''];
  if (tag === 'pre') return ['<pre><code>', '</code></pre>'];
  const span = element instanceof HTMLTableCellElement && element.colSpan > 1 ? ` colspan="${element.colSpan}"` : '';
  return [`<${tag}${span}>`, `</${tag}>`];
}

export function read({ find, within, minChars }: { find?: string; within?: number; minChars: number }): Reading {
  const scope = within === undefined ? document.documentElement : scopeOf(within);
  const section = find === undefined ? { nodes: [scope], matches: undefined, score: 0 } : bestSection(find, scope);
  const writer = new Writer(minChars);
  writer.writeAll(section.nodes, scope);
  const frames = find === undefined ? [] : framesIn(allRoots()).flatMap((frame) => describeFrame(frame) ?? []);
  return {
    parts: writer.finish(),
    frames,
    more: writer.more,
    matches: section.matches,
    score: section.score,
  };
}
