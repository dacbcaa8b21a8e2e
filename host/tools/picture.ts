import type { Params } from '../../shared/methods.ts';
import { allowedPath, saveFile } from './paths.ts';
import type { ToolContext, ToolResult } from './tool.ts';

/** The longest side that the common model APIs and DSH's attachment store accept. A saved file is not scaled. */
const MAX_SIDE_FOR_MODELS = 2000;

/** Takes a screenshot, and saves it to `path` or returns it as an image. */
export async function takePicture(
  params: Params<'screenshot'>,
  path: string | undefined,
  context: ToolContext,
): Promise<ToolResult> {
  const file = path ? await allowedPath(path, context) : undefined;
  const maxSide = file ? undefined : MAX_SIDE_FOR_MODELS;
  const { base64, width, height, url, cut } = await context.call('screenshot', { ...params, maxSide });

  const area = params.fullPage ? 'Full page' : 'Viewport';
  const target = params.uid ?? params.target;
  const subject = target === undefined ? area : `Target ${target}`;
  const text = `${subject} ${width}x${height} of ${url}.${cut ? ' The rest is past the size limit.' : ''}`;
  if (!file) return { ok: true, text, image: { base64, mediaType: `image/${params.format}` } };
  await saveFile(file, Buffer.from(base64, 'base64'));
  return { ok: true, text: `${text}\nSaved to ${file}` };
}
