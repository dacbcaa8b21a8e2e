import { extname } from 'node:path';
import { TabhandError } from '../../shared/errors.ts';
import type { Params } from '../../shared/methods.ts';
import { fileSaver } from './paths.ts';
import { outcomeResult } from './render.ts';
import type { ToolContext, ToolResult } from './tool.ts';

/** The longest side that the common model APIs and DSH's attachment store accept. A saved file is not scaled. */
const MAX_SIDE_FOR_MODELS = 2000;

type Format = Params<'screenshot'>['format'];

const FORMATS: Record<string, Format> = { '.png': 'png', '.jpg': 'jpeg', '.jpeg': 'jpeg', '.pdf': 'pdf' };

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
  throw new TabhandError(
    'refused',
    `${picture} cannot be saved as ${path}. End the name in ${new Intl.ListFormat('en', { type: 'disjunction' }).format(fitting)}.`,
  );
}

/** Takes a screenshot, and saves it to `path` or returns it as an image. */
export async function takePicture(
  params: Params<'screenshot'>,
  { path, overwrite }: Destination,
  context: ToolContext,
): Promise<ToolResult> {
  const { format, fullPage, numbers } = params;
  const target = params.uid ?? params.target;
  if (format === 'pdf' && (target !== undefined || numbers)) {
    throw new TabhandError(
      'refused',
      'a PDF holds the whole page, with no numbers. For a picture, end the name in .png.',
    );
  }
  const save = path ? await fileSaver(path, overwrite, context) : undefined;
  const maxSide = save ? undefined : MAX_SIDE_FOR_MODELS;
  const result = await context.call('screenshot', { ...params, maxSide });
  const { base64, url, size } = result;
  const outcome = 'table' in result ? { steps: [], events: result.events, table: result.table } : undefined;

  const subject = target === undefined ? (fullPage ? 'Full page' : 'Viewport') : `Target ${target}`;
  const lines = [size ? `${subject} ${size.width}x${size.height} of ${url}.${remarksOn(size)}` : `PDF of ${url}.`];
  if (save) lines.push(`Saved to ${await save(Buffer.from(base64, 'base64'))}`);
  if (outcome) lines.push('', outcomeResult(outcome).text);
  const image = save || format === 'pdf' ? undefined : ({ base64, mediaType: `image/${format}` } as const);
  return { ok: true, text: lines.join('\n'), outcome, image };
}

function remarksOn({ scale, cut }: { scale: number; cut: boolean }): string {
  const shown = Number(scale.toPrecision(3));
  const scaled = shown === 1 ? '' : ` Scale ${shown}: divide its pixels by that for CSS pixels.`;
  return scaled + (cut ? ' The rest is past the size limit.' : '');
}
