import * as z from 'zod';
import { dialogRuleSchema, MAX_WAIT_MS } from '../../../shared/uid-methods.ts';

const milliseconds = z.int().min(0).max(MAX_WAIT_MS);

/** The settings that only the native tools read. */
export const nativeSettingsSchema = z.object({
  slowMo: milliseconds.default(0).describe('Native toolset: a pause before each action, in ms'),
  actionTimeoutMs: milliseconds
    .default(5000)
    .describe('Native toolset: how long an action waits for a covered, hidden or disabled target'),
  navigationTimeoutMs: milliseconds.default(30_000).describe('Native toolset: how long a navigation may take'),
  dialogPolicy: dialogRuleSchema.shape.policy.default('manual').describe('Native toolset: who answers dialogs'),
  dialogTimeoutMs: z
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .default(5000)
    .describe('Native toolset: an unanswered dialog is dismissed after this long; 0 is never'),
});

/** Where dsh-browser-use-native has other defaults than Tabhand, its toolset keeps them. */
export const NATIVE_DEFAULTS = { headless: true, viewportHeight: 800 };
