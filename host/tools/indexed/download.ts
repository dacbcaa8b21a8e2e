import { z } from 'zod';
import { addressOf } from '../../../shared/sites.ts';
import { fileDownloads } from '../downloads.ts';
import { eventLine } from '../render.ts';
import { defineTool } from '../tool.ts';

/** Besides web addresses, a page can offer a file that it made itself. */
export function downloadAddress(url: string): string {
  return /^\s*(blob|data):/i.test(url) ? url.trim() : addressOf(url);
}

export const download = defineTool({
  name: 'browser_download',
  description: "Save an address to a file, with the browser's cookies.",
  input: z.strictObject({ url: z.string() }),
  positional: ['url'],
  async run({ url }, context) {
    const { file, events: others } = await context.call('download', { from: { url: downloadAddress(url) } });
    const events = [...(file ? await fileDownloads([{ kind: 'download', ...file }], context) : []), ...others];
    return { ok: events.some(({ kind }) => kind === 'download'), text: events.map(eventLine).join('\n') };
  },
});
