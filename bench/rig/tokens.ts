import { countTokens } from 'gpt-tokenizer';

/** Page text that looks like one of the tokenizer's own marks is counted as the text it is. */
export function tokensIn(text: string): number {
  return countTokens(text, { disallowedSpecial: new Set() });
}
