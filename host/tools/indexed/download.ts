import * as z from 'zod';
import { TabhandError } from '../../../shared/errors.ts';
import { formatSchema } from '../../../shared/reading.ts';
import { addressOf } from '../../../shared/sites.ts';
import { findArgument, numberArgument } from '../arguments.ts';
import { fileDownloads } from '../downloads.ts';
import { eventLine } from '../render.ts';
import { saveTable } from '../save-table.ts';
import { defineTool } from '../tool.ts';

/** Besides web addresses, a page can offer a file that it made itself. */
export function downloadAddress(url: string): string {
  return /^\s*(blob|data):/i.test(url) ? url.trim() : addressOf(url);
}

export const download = defineTool({
  name: 'browser_download',
  description: "Save url, with the browser's cookies, or with format a whole table.",
  input: z.strictObject({
    url: z.string().optional(),
    format: formatSchema.optional(),
    find: findArgument.optional(),
    within: numberArgument.optional(),
  }),
  positional: ['url'],
  async run({ url, format, find, within }, context) {
    if (format && !url) return saveTable({ format, find: find || undefined, within }, context);
    if (!url || format || find || within !== undefined) {
      const usage = 'Give url alone to save that address, or format (csv or json) to save a table of the open page.';
      throw new TabhandError('bad_request', usage);
    }
    const { file, events: others } = await context.call('download', { from: { url: downloadAddress(url) } });
    const events = [...(file ? await fileDownloads([{ kind: 'download', ...file }], context) : []), ...others];
    return { ok: events.some(({ kind }) => kind === 'download'), text: events.map(eventLine).join('\n') };
  },
});
