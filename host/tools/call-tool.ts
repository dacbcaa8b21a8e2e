import { z } from 'zod';
import { isKind, TabhandError } from '../../shared/errors.ts';
import type { Call, Method, Params, Result } from '../../shared/methods.ts';
import { loadSecrets } from '../decide/secrets.ts';
import { modelsOf, recorderOf } from './deciding.ts';
import { downloadFolder, fileDownloads } from './downloads.ts';
import { explainIssues } from './input-errors.ts';
import type { Caller, Tool, ToolResult } from './tool.ts';

/**
 * The one way that every front runs a tool. Refusals come back as ordinary results; it throws a `TabhandError`
 * for bad arguments and for a browser that cannot be reached.
 */
export async function callTool(tool: Tool, rawInput: unknown, caller: Caller): Promise<ToolResult> {
  const input = parseInput(tool, rawInput);
  const secrets = await loadSecrets(caller.settings, modelsOf(caller).resolveKey);
  const call = recorderOf(caller.session).watch(filingDownloads(secrets.guard(askingConsent(caller)), caller), (text) =>
    secrets.hide(text),
  );
  try {
    return await tool.run(input, { ...caller, call, secrets });
  } catch (error) {
    if (isKind(error, 'refused')) return { ok: false, text: `Refused: ${error.message}` };
    throw error;
  }
}

/** A tool's checked arguments. Throws `bad_request`, naming each fault. */
export function parseInput<Input extends z.ZodObject>(
  tool: Pick<Tool<Input>, 'name' | 'input'>,
  rawInput: unknown,
): z.output<Input> {
  const parsed = tool.input.safeParse(withoutNulls(rawInput ?? {}), { reportInput: true });
  if (parsed.success) return parsed.data;
  throw new TabhandError('bad_request', `Bad arguments for ${tool.name}: ${explainIssues(parsed.error, tool.input)}`);
}

/** The JSON Schema of a tool's arguments, without the keywords that cost tokens and tell a model nothing. */
export function inputSchemaOf(tool: Pick<Tool, 'input'>): { type: 'object'; [keyword: string]: unknown } {
  const schema = z.toJSONSchema(tool.input, {
    io: 'input',
    override: ({ jsonSchema }) => {
      delete jsonSchema.additionalProperties;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  delete schema.$schema;
  return { ...schema, type: 'object' };
}

/** Models often send null for an argument that they mean to leave out. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).filter(([, item]) => item !== null && item !== undefined);
  return Object.fromEntries(entries.map(([key, item]) => [key, withoutNulls(item)]));
}

function askingConsent({ session, signal, askAboutSite }: Caller): Call {
  /** A request that is refused for want of approval has done nothing, so it is safe to send again. */
  async function send<M extends Method>(method: M, params: Params<M>, asked: string[]): Promise<Result<M>> {
    try {
      return await session.call(method, params, signal);
    } catch (error) {
      if (!isKind(error, 'refused') || !error.site || asked.includes(error.site)) throw error;
      const allow = await askAboutSite?.(error.site);
      if (allow === undefined) throw error;
      await session.call('answerSite', { site: error.site, allow }, signal);
      return send(method, params, [...asked, error.site]);
    }
  }

  return (method, params) => send(method, params, []);
}

/** It comes after secrets are hidden, as a page can put one in a file's name. */
function filingDownloads(call: Call, caller: Caller): Call {
  return async (method, params) => {
    if (method === 'download') await downloadFolder(caller); // What could not be kept is not fetched.
    const result = await call(method, params);
    if ('events' in result) result.events = await fileDownloads(result.events, caller);
    return result;
  };
}
