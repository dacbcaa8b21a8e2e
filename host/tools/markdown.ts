import TurndownService from 'turndown';
import { oneLine } from '../../shared/text.ts';

const turndown = new TurndownService({
  headingStyle: 'atx',
  codeBlockStyle: 'fenced',
  bulletListMarker: '-',
  blankReplacement(_content, node) {
    if (node.nodeName === 'TD' || node.nodeName === 'TH') return '  |'; // An empty cell still takes its column.
    return (node as { isBlock?: boolean }).isBlock ? '\n\n' : '';
  },
});

// Turndown's own escaping would turn snake_case into snake\_case, which a model then copies. The fence keeps text inert.
turndown.escape = (text) => text;

const cellText = (content: string): string =>
  content
    .trim()
    .replace(/\s*\n\s*/g, ' ')
    .replaceAll('|', '\\|');

// Menus and cards put blocks in their links and items, which would spread each over several lines.
turndown.addRule('link', {
  filter: 'a',
  replacement: (content, link) =>
    `[${content
      .replace(/^#+ /gm, '')
      .trim()
      .replace(/\s*\n\s*/g, ' ')}](${link.getAttribute('href')})`,
});
turndown.addRule('item', {
  filter: 'li',
  replacement(content, item) {
    const list = item.parentElement;
    const marker = list?.nodeName === 'OL' ? `${Array.from(list.children).indexOf(item) + 1}. ` : '- ';
    return `${marker}${content.trim().replace(/\n+/g, '\n'.padEnd(marker.length + 1))}\n`;
  },
});
turndown.addRule('cell', {
  filter: ['th', 'td'],
  replacement: (content, cell) =>
    ` ${cellText(content)} |${' |'.repeat(Number(cell.getAttribute('colspan') ?? 1) - 1)}`,
});
turndown.addRule('row', { filter: 'tr', replacement: (content) => `|${content}\n` });
turndown.addRule('rowGroup', { filter: ['thead', 'tbody', 'tfoot'], replacement: (content) => `${content}\n` });
turndown.addRule('table', {
  filter: 'table',
  replacement(content) {
    const [head = '', ...body] = content.split('\n').filter((line) => line.startsWith('|'));
    const columns = head.split(/(?<!\\)\|/).length - 2;
    return `\n\n${[head, `|${' --- |'.repeat(Math.max(columns, 1))}`, ...body].join('\n')}\n\n`;
  },
});

export function toMarkdown(html: string): string {
  return withoutControls(turndown.turndown(html.replace(/<a [^>]*>(\s|<\/?div>)*<\/a>/g, ' ')));
}

/** Drops what a table drops, such as terminal escapes and direction overrides, but keeps lines and indentation. */
function withoutControls(text: string): string {
  return text
    .replace(/[\v\f\r\u0085\u2028\u2029]/g, ' ')
    .replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (mark) => oneLine(mark));
}

/** A code fence longer than any run of backticks inside it, so that page text cannot close it. */
export function fenced(markdown: string): string {
  const longest = (markdown.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}markdown\n${markdown}\n${fence}`;
}
