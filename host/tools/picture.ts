import { extname } from 'node:path';
import { TabhandError } from '../../shared/errors.ts';
import type { Params } from '../../shared/methods.ts';
import { fileSaver } from './paths.ts';
import type { ToolContext, ToolResult } from './tool.ts';

/** The longest side that the common model APIs and DSH's attachment store accept. A saved file is not scaled. */
const MAX_SIDE_FOR_MODELS = 2000;

type Format = Params<'screenshot'>['format'];

const FORMATS: Record<string, Format> = { '.png': 'png', '.jpg': 'jpeg', '.jpeg': 'jpeg' };

interface Destination {
  path?: string;
  overwrite?: boolean;
}

/** The format that a file's name promises. Throws `refused` if that is no picture's, or not the one `asked` for. */
export function formatFor(path: string, asked?: Format): Format {
  const extension = extname(path).toLowerCase();
  const named = extension ? FORMATS[extension] : (asked ?? 'png');
  if (named && named === (asked ?? named)) return named;
  const fitting = Object.keys(FORMATS).filter((other) => !asked || FORMATS[other] === asked);
  const picture = asked ? `a ${asked} picture` : 'a picture';
  throw new TabhandError('refused', `${picture} cannot be saved as ${path}. End the name in ${fitting.join(' or ')}.`);
}

/** Takes a screenshot, and saves it to `path` or returns it as an image. */
export async function takePicture(
  params: Params<'screenshot'>,
  { path, overwrite }: Destination,
  context: ToolContext,
): Promise<ToolResult> {
  const save = path ? await fileSaver(path, overwrite, context) : undefined;
  const maxSide = save ? undefined : MAX_SIDE_FOR_MODELS;
  const { base64, width, height, url, cut } = await context.call('screenshot', { ...params, maxSide });

  const area = params.fullPage ? 'Full page' : 'Viewport';
  const target = params.uid ?? params.target;
  const subject = target === undefined ? area : `Target ${target}`;
  const text = `${subject} ${width}x${height} of ${url}.${cut ? ' The rest is past the size limit.' : ''}`;
  if (!save) return { ok: true, text, image: { base64, mediaType: `image/${params.format}` } };
  return { ok: true, text: `${text}\nSaved to ${await save(Buffer.from(base64, 'base64'))}` };
}
