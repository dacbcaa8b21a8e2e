import * as z from 'zod';
import { siteListSchema } from '../browser/options.ts';

/** Where a key goes when its group has no `baseURL`. */
export const DEFAULT_URLS = {
  typesafe: 'https://api.typesafe.ai/v1/systemone',
  textModel: 'https://api.deepseek.com/v1',
};

const text = z.string().trim().default('');

const address = z
  .string()
  .trim()
  .refine((url) => url === '' || /^https?:$/.test(URL.parse(url)?.protocol ?? ''), 'give an http or https address')
  .refine((url) => !/^\w+:\/\/[^/?#]*@/.test(url), 'take the name and password out of the address, and use apiKey')
  .default('');

const typesafeSchema = z.strictObject({
  baseURL: address.describe("The full Jev endpoint; TypeSafe's own when empty"),
  model: text.describe('The Jev model; jev-latest when empty'),
  fallbackURL: address.describe('Used with the same key for two minutes after a 429 or 402'),
  apiKey: text.describe('The key for the Jev endpoint'),
  apiKeyEnv: text.describe('The credential or environment variable that holds that key'),
});

const textModelSchema = z.strictObject({
  baseURL: address.describe("An OpenAI-compatible address; DeepSeek's when empty"),
  model: text.describe("The chat model; in DSH the conversation's when empty"),
  apiKey: text.describe('The key for that address'),
  apiKeyEnv: text.describe('The credential or environment variable that holds that key'),
  headers: z.record(z.string(), z.string()).default({}).describe('Extra headers for that address'),
  reasoning: z.enum(['thinking-disabled', 'none', '']).default('').describe('How to turn its reasoning off'),
  extraBody: z
    .record(z.string(), z.unknown())
    .default({})
    .describe('Fields merged last into each request; null removes one'),
});

const jevSchema = z.strictObject({
  enabled: z.boolean().default(true).describe('Offer goals and intents'),
  decider: z
    .enum(['typesafe', 'chat'])
    .optional()
    .describe('Who decides; typesafe if it has a key or address, else chat'),
  source: z
    .enum(['session', 'custom'])
    .default('session')
    .describe("In DSH, the chat model: the conversation's, or jev.textModel"),
  minConfidence: z.number().min(0).max(1).default(0.3).describe('A Jev choice below this is returned, not run'),
  maxSteps: z.int().min(1).max(1000).default(60).describe('Steps for one goal; it may take twice as many decisions'),
  timeoutMs: z.int().min(100).max(600_000).default(30_000).describe('The longest wait for one reply of a model'),
  typesafe: typesafeSchema.prefault({}),
  textModel: textModelSchema.prefault({}),
});
export type JevSettings = z.infer<typeof jevSchema>;

const secretSchema = z
  .strictObject({
    value: z.string().min(1).optional(),
    /** The credential or environment variable that holds the value. */
    env: z.string().min(1).optional(),
    sites: siteListSchema.refine((sites) => sites.length > 0, 'name at least one site'),
  })
  .refine(({ value, env }) => (value === undefined) !== (env === undefined), 'give either value or env');

export const decideSettingsSchema = z.object({
  jev: jevSchema.prefault({}),
  secrets: z
    .record(z.string().regex(/^[\w.-]+$/), secretSchema)
    .default({})
    .describe('Name to {value or env, sites}; typed as {{secret:name}}'),
});
export type DecideSettings = z.infer<typeof decideSettingsSchema>;

/** People paste the value itself where its variable's name belongs, so only what looks like a name is repeated. */
export function variableName(name = ''): string {
  return /^[A-Z]+(_[A-Z\d]+)+$/.test(name) ? name : 'the variable';
}

/** The value of a named credential or environment variable. */
export type ResolveKey = (name: string) => Promise<string | undefined>;
