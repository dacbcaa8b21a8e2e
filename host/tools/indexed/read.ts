import { z } from 'zod';
import { DEFAULT_MAX_CHARS } from '../../../shared/limits.ts';
import { quote } from '../../../shared/text.ts';
import { findArgument, maxCharsArgument, numberArgument } from '../arguments.ts';
import { defineTool } from '../tool.ts';

export const read = defineTool({
  name: 'browser_read',
  description: 'Read the page as Markdown, or only the section that best matches find.',
  input: z.strictObject({
    find: findArgument.optional(),
    within: numberArgument.optional(),
    offset: z.int().min(0).optional().describe('Characters to skip'),
    maxChars: maxCharsArgument.optional(),
  }),
  readOnly: true,
  async run({ find, within, offset = 0, maxChars = DEFAULT_MAX_CHARS }, { call }) {
    const end = offset + maxChars;
    const [{ toMarkdown, fenced }, page] = await Promise.all([
      import('../markdown.ts'), // It brings a DOM parser, which no other tool should wait for.
      call('read', { find, within, minChars: end }),
    ]);
    const lines = [`Page ${page.url}${page.title ? ` — ${page.title}` : ''}`];
    const markdown = toMarkdown(page.html);

    if (find && !page.matches) lines.push(`Nothing matches ${quote(find)}. Try fewer words, or read without find.`);
    else if (markdown === '') lines.push('There is no text to read.');
    else if (offset >= markdown.length) lines.push(`The text ends at offset ${markdown.length}.`);
    else {
      if (find) lines.push(`The best of ${page.matches} matches for ${quote(find)}:`);
      lines.push(fenced(markdown.slice(offset, end).toWellFormed()));
      if (page.more || markdown.length > end) lines.push(`More follows: use offset ${end}.`);
    }
    return { ok: true, text: lines.join('\n') };
  },
});
