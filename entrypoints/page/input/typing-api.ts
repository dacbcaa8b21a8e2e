import type { TypingApi } from '../../../shared/page-typing.ts';
import { startKey } from './keys.ts';
import { readBack } from './read-back.ts';
import { select } from './select.ts';
import { checkValue, readyForKey, startTyping } from './typing.ts';

export const typingApi: TypingApi = { startTyping, checkValue, readyForKey, startKey, select, readBack };
