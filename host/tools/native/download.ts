import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import * as z from 'zod';
import { messageOf, TabhandError } from '../../../shared/errors.ts';
import type { PageEvent } from '../../../shared/outcome.ts';
import { fileDownloads, moveWithoutOverwriting, safeName } from '../downloads.ts';
import { downloadAddress } from '../indexed/download.ts';
import { allowedPath } from '../paths.ts';
import { timeoutArgument, uidArgument, waitLimit } from './arguments.ts';
import { defineNativeTool, statusAfter } from './native-tool.ts';
import { nativeResult } from './render.ts';

async function moveTo(path: string, asFolder: boolean, file: { name: string; path: string }): Promise<PageEvent> {
  const isFolder = asFolder || (await stat(path).catch(() => undefined))?.isDirectory();
  const [folder, name] = isFolder ? [path, safeName(file.name)] : [dirname(path), basename(path)];
  try {
    return { kind: 'download', name, path: await moveWithoutOverwriting(file.path, folder, name) };
  } catch (error) {
    const reason = `it stays at ${file.path}, as it could not be moved (${messageOf(error)}). Check filePath`;
    return { kind: 'downloadUnfinished', name: file.name, reason };
  }
}

export const download = defineNativeTool({
  name: 'browser_download',
  description: "Save an address, or the file that a link or button gives, with the browser's cookies.",
  input: z.strictObject({
    url: z.string().optional(),
    uid: uidArgument.optional(),
    filePath: z.string().optional().describe('By default, the download folder. No file is overwritten'),
    timeout: timeoutArgument,
  }),
  async run({ url, uid, filePath, timeout }, context) {
    const { call, settings } = context;
    if (!url === !uid) throw new TabhandError('bad_request', 'browser_download needs either url or uid.');
    const path = filePath && (await allowedPath(filePath, context));
    const found = uid === undefined ? undefined : await call('inspect', { uid });
    if (found?.inspection?.change) {
      return nativeResult(await statusAfter([found.inspection.change], [], context), 'click');
    }
    const address = found ? found.inspection?.address : downloadAddress(url ?? '');
    const { file, steps, events } = await call('download', {
      from:
        address === undefined
          ? { click: await context.requestFor({ operation: 'CLICK', target: found?.number }) }
          : { url: address },
      timeoutMs: waitLimit(timeout ?? settings.navigationTimeoutMs),
    });
    const outcome = await statusAfter(steps, events, context);
    if (!file) {
      return nativeResult({ ...outcome, failed: !outcome.events.some(({ kind }) => kind === 'download') }, 'click');
    }

    const filed = path
      ? [await moveTo(path, /[\\/]$/.test(filePath ?? ''), file)]
      : await fileDownloads([{ kind: 'download', ...file }], context);
    const failed = filed[0]?.kind !== 'download';
    return nativeResult({ ...outcome, events: [...filed, ...outcome.events], failed }, 'click');
  },
});
