// What the web half and the host say to each other. It is bundled into both, so it imports only types.
import type { Result } from '../../shared/methods.ts';
import type { UserInput } from '../../shared/panel.ts';
import type { Action } from '../activity.ts';

export const CHANNEL = '/tabhand';
export const SHARED_CHANNEL = '/api';
export const SHARED_ENDPOINT = 'tabhand/call';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export const ADDRESS_FIELD = 'jev.typesafe.baseURL';
export const KEY_FIELD = 'jev.typesafe.apiKey';

/** The settings that the form edits, in its order. */
export const FORM_FIELDS = [
  { key: 'mode', kind: 'choice', options: ['launch', 'attach'] },
  { key: 'attachSharing', kind: 'choice', options: ['exclusive', 'shared'] },
  { key: 'progressDelivery', kind: 'choice', options: ['quiet', 'wake'] },
  { key: 'jev.decider', kind: 'choice', options: ['chat', 'typesafe'] },
  { key: ADDRESS_FIELD, kind: 'text' },
  { key: 'jev.typesafe.model', kind: 'text' },
  { key: KEY_FIELD, kind: 'secret' },
] as const;
export type FormField = (typeof FORM_FIELDS)[number];
export type FormValues = Partial<Record<FormField['key'], string>>;

export interface FormView {
  /** Never holds the key. */
  values: FormValues;
  /** For the address in force: whether the form has saved a key, and whether the config gives one. */
  keys: { saved: boolean; configured: boolean };
  /** Until it is chosen, the decider is Jev whenever Jev has a key or an address. */
  deciderChosen: boolean;
  /** `cdpEndpoint` is set, so `mode` has no say. */
  attachesByEndpoint: boolean;
}

export interface FormEdits {
  values: FormValues;
  clearKey?: boolean;
}

export const FORM_REFUSALS = {
  savedKeyStays: 'The saved key was given for another address. Enter the key for the new one, or clear the key.',
  configuredKeyStays:
    'The key in the config was given for another address. Enter the key for the new one, or change both in the config.',
};

/** A save that was refused for a reason which the page can give in its own language. */
export class FormRefusal extends Error {
  readonly reason: keyof typeof FORM_REFUSALS;

  constructor(reason: keyof typeof FORM_REFUSALS) {
    super(FORM_REFUSALS[reason]);
    this.reason = reason;
  }
}

export interface PanelView {
  working: boolean;
  elapsed?: string;
  instruction?: string;
  /** How the last task ended, in DSH's word. */
  stopReason?: string;
  /** What failed, if DSH said. */
  error?: string;
  /** The conversation has a browser, or its turn in the user's, even if no tab is left. */
  held: boolean;
  /** There is a page to show. */
  open: boolean;
  /** The user has taken over, or has been asked to. */
  withUser: boolean;
  /** What the agent has asked them to do. */
  ask?: string;
  /** Goes up when the user chooses, on a card, to work in the page. */
  summons: number;
  /** `url` is where the page is now. `seen` is the latest table, or with the native toolset the latest snapshot. */
  page?: { url: string; title: string; seen?: string };
  actions: Action[];
}

/** The page as it is now. `screen` is left out if it is still the one that the viewer has. */
export type Sight = Result<'watch'>;

export interface Endpoints {
  hello: { request: object; reply: true };
  language: { request: { language: Language }; reply: true };
  panel: { request: { sessionId: string }; reply: PanelView };
  /** DSH's channel cannot push, so this is answered when there is a new screen, and is null with no browser. */
  watch: { request: { sessionId: string; after?: number }; reply: Sight | null };
  hold: { request: { sessionId: string; held: boolean }; reply: PanelView };
  input: { request: { sessionId: string; inputs: UserInput[] }; reply: true };
  stop: { request: { sessionId: string }; reply: PanelView };
  close: { request: { sessionId: string }; reply: PanelView };
  form: { request: object; reply: FormView };
  save: { request: FormEdits; reply: FormView };
}

/** DSH checks its own errors against a closed list of codes, so ours travel as a value. */
export type Answer<Reply = unknown> = { reply: Reply } | { error: string; reason?: FormRefusal['reason'] };

export type Ask = <Name extends keyof Endpoints>(
  name: Name,
  request: Endpoints[Name]['request'],
) => Promise<Endpoints[Name]['reply']>;
