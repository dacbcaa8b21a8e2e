import type * as z from 'zod';
import type { Call } from '../../shared/methods.ts';
import type { Outcome } from '../../shared/outcome.ts';
import type { UsersReply } from '../../shared/panel.ts';
import type { BrowserSession } from '../browser/session.ts';
import type { ChatModel } from '../decide/models/chat-model.ts';
import type { Secrets } from '../decide/secrets.ts';
import type { ResolveKey } from '../decide/settings.ts';
import type { Settings } from './settings.ts';

export interface HandOverRequest {
  /** What the agent wants done. There is none if the user took over by themselves. */
  ask?: string;
  /** The host of the current page, so that the person knows where they are asked to sign in. */
  site?: string;
}

/** What a front (DSH, MCP or the CLI) supplies for one tool call. */
export interface Caller {
  session: BrowserSession;
  settings: Settings;
  /** Where relative paths start. */
  cwd: string;
  /** Stands in for `cwd` when a file is written, where that is no place for files. Nothing is uploaded from it. */
  outputDir?: string;
  /** A sandbox's limit on where tools may write, on top of Tabhand's own rules. Empty: nothing may be written. */
  writableRoots?: string[];
  signal?: AbortSignal;
  /** Asks a person whether the agent may use a site. Resolves to undefined if nobody could be asked or answered. */
  askAboutSite?: (site: string, signal: AbortSignal) => Promise<boolean | undefined>;
  /** Asks a person to do what `HAND_OVER` says. Resolves to undefined if nobody could be asked or answered. */
  askToHandBack?: (request: HandOverRequest, signal: AbortSignal) => Promise<UsersReply | undefined>;
  /** The client sets a call no time limit, so one that finds the user in the browser waits for them. */
  waitsForUser?: boolean;
  /** The conversation's model. It decides and writes text unless `jev.source` is `custom`. */
  chatModel?: ChatModel;
  /** Looks up an `apiKeyEnv`, or a secret's `env`. Where it finds nothing, the environment variable is used. */
  resolveKey?: ResolveKey;
  /** Gets one line for each step of a goal or flow, as it happens, with the outcome of that step's request. */
  onProgress?: (line: string, outcome?: Outcome) => void;
}

export interface ToolContext extends Caller {
  /** Sends a request with this call's signal, asks for a site's approval if needed, and files downloads. */
  call: Call;
  /** `call` already fills them in and hides them. */
  secrets: Secrets;
}

export interface ToolResult {
  /** Everything that was asked for ran. */
  ok: boolean;
  text: string;
  /** What `text` was rendered from, when it holds a table. */
  outcome?: Outcome;
  image?: { base64: string; mediaType: 'image/jpeg' | 'image/png' };
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  input: Input;
  /** The arguments that the command line takes by position, in order. */
  positional?: string[];
  /** It changes nothing in the page. */
  readOnly?: boolean;
  /** Though it is `readOnly`, it can be asked to write a file. */
  writesFile?: boolean;
  run(input: z.output<Input>, context: ToolContext): Promise<ToolResult>;
}

export function defineTool<Input extends z.ZodObject>(tool: Tool<Input>): Tool<Input> {
  return tool;
}
