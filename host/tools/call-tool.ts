import { isKind } from '../../shared/errors.ts';
import type { Call, Method, Params, Result } from '../../shared/methods.ts';
import { loadSecrets } from '../decide/secrets.ts';
import { afterTool, modelsOf, recordedCall } from './deciding.ts';
import { downloadFolder, fileDownloads } from './downloads.ts';
import { parseInput } from './input.ts';
import { askAbout } from './site-question.ts';
import { withUsersTurns } from './users-turn.ts';
import type { Caller, Tool, ToolResult } from './tool.ts';

/**
 * The one way that every front runs a tool. Refusals come back as ordinary results; it throws a `TabhandError`
 * for bad arguments and for a browser that cannot be reached.
 */
export async function callTool(tool: Tool, rawInput: unknown, caller: Caller): Promise<ToolResult> {
  const input = parseInput(tool, rawInput);
  const secrets = await loadSecrets(caller.settings, modelsOf(caller).resolveKey);
  const call = recordedCall(filingDownloads(secrets.guard(askingConsent(caller)), caller), caller.session, secrets);
  const over = new AbortController();
  const context = { ...caller, call: withUsersTurns(call, caller, over.signal), secrets };
  try {
    const result = await tool.run(input, context);
    afterTool(tool.name, input, result, context);
    return result;
  } catch (error) {
    if (isKind(error, 'refused')) return { ok: false, text: `Refused: ${error.message}` };
    throw error;
  } finally {
    over.abort();
  }
}

function askingConsent(caller: Caller): Call {
  const { session, signal } = caller;
  /** A request that is refused for want of approval has done nothing, so it is safe to send again. */
  async function send<M extends Method>(method: M, params: Params<M>, asked: string[]): Promise<Result<M>> {
    try {
      return await session.call(method, params, signal);
    } catch (error) {
      if (!isKind(error, 'refused') || !error.site || asked.includes(error.site)) throw error;
      if (!(await askAbout(error.site, caller))) throw error;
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
