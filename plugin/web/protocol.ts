// What the web half and the host say to each other. It is bundled into both, so it imports only types.
import type { Action } from '../activity.ts';

export const CHANNEL = '/tabhand';
export const SHARED_CHANNEL = '/api';
export const SHARED_ENDPOINT = 'tabhand/call';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The settings that the form edits, in its order. */
export const FORM_FIELDS = [
  { key: 'mode', kind: 'choice', options: ['launch', 'attach'] },
  { key: 'attachSharing', kind: 'choice', options: ['exclusive', 'shared'] },
  { key: 'progressDelivery', kind: 'choice', options: ['quiet', 'wake'] },
  { key: 'jev.decider', kind: 'choice', options: ['chat', 'typesafe'] },
  { key: 'jev.typesafe.baseURL', kind: 'text' },
  { key: 'jev.typesafe.model', kind: 'text' },
  { key: 'jev.typesafe.apiKey', kind: 'secret' },
] as const;
export type FormField = (typeof FORM_FIELDS)[number];
export type FormValues = Partial<Record<FormField['key'], string>>;

export interface FormView {
  /** Never holds the key. */
  values: FormValues;
  hasKey: boolean;
}

export interface PanelView {
  working: boolean;
  elapsed?: string;
  instruction?: string;
  /** How the last task ended, in DSH's word. */
  stopReason?: string;
  /** There is a page to take a picture of. */
  open: boolean;
  /** `seen` is the latest table, or with the native toolset the latest snapshot. */
  page?: { url: string; title: string; seen?: string };
  actions: Action[];
}

/** A JPEG, or why there is none. Neither means that no page is open. */
export interface Picture {
  base64?: string;
  fault?: string;
}

export interface Endpoints {
  hello: { request: object; reply: true };
  language: { request: { language: Language }; reply: true };
  panel: { request: { sessionId: string }; reply: PanelView };
  /** Apart from the panel, since it waits its turn behind the agent's step. */
  picture: { request: { sessionId: string }; reply: Picture };
  stop: { request: { sessionId: string }; reply: PanelView };
  close: { request: { sessionId: string }; reply: PanelView };
  form: { request: object; reply: FormView };
  save: { request: { values: FormValues }; reply: FormView };
}

/** DSH checks its own errors against a closed list of codes, so ours travel as a value. */
export type Answer<Reply = unknown> = { reply: Reply } | { error: string };

export type Ask = <Name extends keyof Endpoints>(
  name: Name,
  request: Endpoints[Name]['request'],
) => Promise<Endpoints[Name]['reply']>;
