// Checks a request, and runs it in its session's turn.
import browser from 'webextension-polyfill';
import * as z from 'zod';
import { TabhandError } from '../../../shared/errors.ts';
import { type Method, methodSchemas, type Params, type Result } from '../../../shared/methods.ts';
import type { panelMethods } from '../../../shared/panel.ts';
import { Interruption } from '../base/interruption.ts';
import { answerSite, whenAnswered } from '../consent/sites.ts';
import { act } from '../methods/act.ts';
import { close } from '../methods/close.ts';
import { consoleOf } from '../methods/console.ts';
import { download } from '../methods/download.ts';
import { evaluate } from '../methods/evaluate.ts';
import { handOver, lookAfterHandOver } from '../methods/hand-over.ts';
import { hold, userInput, watch } from '../methods/panel.ts';
import { manageTabs } from '../methods/manage-tabs.ts';
import { memo } from '../methods/memo.ts';
import { open } from '../methods/open.ts';
import { read } from '../methods/read.ts';
import { screenshot } from '../methods/screenshot.ts';
import { inspect } from '../native/uids.ts';
import { snapshot } from '../native/snapshot.ts';
import { prepare } from '../session/dialog-policy.ts';
import { raiseFences } from '../session/fences.ts';
import type { Session } from '../session/session.ts';
import { joinSession, sessionNamed } from '../session/sessions.ts';
import { Unreadable } from '../tab/frames.ts';
import { observePage } from '../table/observe.ts';

interface Request {
  client: object;
  name: string;
  method: string;
  params: unknown;
  signal: AbortSignal;
}

type SessionMethod = Exclude<
  Method,
  'join' | 'ping' | 'answerSite' | 'awaitSite' | 'memo' | 'close' | keyof typeof panelMethods
>;
type Handlers = { [M in SessionMethod]: (session: Session, params: Params<M>) => Promise<Result<M>> };

const handlers: Handlers = {
  open,
  observe: observePage,
  act,
  read,
  tabs: manageTabs,
  screenshot,
  console: consoleOf,
  download,
  evaluate,
  prepare,
  snapshot,
  inspect,
};

function parse<M extends Method>(method: M, params: unknown): Params<M> {
  const parsed = methodSchemas[method].params.safeParse(params ?? {});
  if (!parsed.success) {
    throw new TabhandError('bad_request', `Bad parameters for ${method}: ${z.prettifyError(parsed.error)}`);
  }
  return parsed.data as Params<M>;
}

async function inTurn<M extends SessionMethod>(
  method: M,
  { name, params, signal }: Request,
  handler = handlers[method],
): Promise<Result<M>> {
  const parsed = parse(method, params);
  const session = await sessionNamed(name);
  const handle = (): Promise<Result<M>> => raiseFences().then(() => handler(session, parsed));
  try {
    return session.secrets.scrub(await session.inTurn(signal, handle));
  } catch (error) {
    throw error instanceof Interruption || error instanceof Unreadable
      ? new TabhandError('refused', error.message)
      : error;
  }
}

async function actOrHandOver(request: Request): Promise<Result<'act'>> {
  const [step, ...more] = parse('act', request.params).steps;
  if (step?.operation !== 'HAND_OVER' || more.length > 0) return inTurn('act', request);
  const stillHeld = await handOver(await sessionNamed(request.name), step, request.signal);
  return stillHeld ?? inTurn('act', request, lookAfterHandOver);
}

export async function handleRequest(request: Request): Promise<unknown> {
  const { client, name, method, params } = request;
  if (method === 'act') return actOrHandOver(request);
  if (Object.hasOwn(handlers, method)) return inTurn(method as SessionMethod, request);
  switch (method) {
    case 'ping':
      return { extensionVersion: browser.runtime.getManifest().version };
    case 'join':
      return { tabs: (await joinSession(name, parse(method, params), client)).tabs.size };
    case 'answerSite': {
      const { site, allow } = parse(method, params);
      await answerSite(site, allow);
      return {};
    }
    case 'awaitSite':
      return { answered: await whenAnswered(parse(method, params).site) };
    case 'memo':
      return memo(await sessionNamed(name), parse(method, params));
    case 'watch':
      return watch(await sessionNamed(name), parse(method, params));
    case 'hold':
      return hold(await sessionNamed(name), parse(method, params));
    case 'userInput':
      return userInput(await sessionNamed(name), parse(method, params));
    case 'close':
      return close(name, parse(method, params));
    default:
      throw new TabhandError(
        'bad_request',
        `The extension has no method ${method}. Run tabhand install, then reload it.`,
      );
  }
}
