import * as z from 'zod';

/** More frequent progress would crowd out the conversation. */
const MIN_PROGRESS_INTERVAL_MS = 1000;

/** The settings that only the DSH plugin reads. The other fronts accept them, since all share config.json. */
export const dshSettingsSchema = z.object({
  delegate: z.boolean().optional().describe('Hand browser work to a subagent; on unless the toolset is native'),
  delegateMode: z
    .enum(['persistent', 'one-shot'])
    .default('persistent')
    .describe('One subagent for the conversation, or a new one for each task'),
  subagentProvider: z.string().trim().min(1).default('spawn').describe('The DSH provider that starts the subagent'),
  maxDepth: z.int().min(0).default(0).describe("The deepest level of subagents; 0 is the provider's limit"),
  progress: z.boolean().default(true).describe("Tell the conversation of the subagent's progress"),
  progressDelivery: z
    .enum(['quiet', 'wake'])
    .default('quiet')
    .describe("Whether progress waits for the conversation's next model call, or causes one"),
  progressIntervalMs: z
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .transform((interval) => Math.max(interval, MIN_PROGRESS_INTERVAL_MS))
    .default(30_000)
    .describe('The shortest time between two progress messages'),
  reserveBrowserUseSlot: z.boolean().default(true).describe("Register as DSH's one browser provider"),
});
