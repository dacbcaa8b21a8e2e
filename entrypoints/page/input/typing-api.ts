import type { TypingApi } from '../../../shared/page-typing.ts';
import { offerPaste } from './clipboard.ts';
import { startKey } from './keys.ts';
import { nextMove } from './moves.ts';
import { readBack } from './read-back.ts';
import { selectText } from './select-text.ts';
import { select } from './select.ts';
import { checkValue } from './set-value.ts';
import { readyForKey, startTyping } from './typing.ts';

export const typingApi: TypingApi = {
  startTyping,
  checkValue,
  readyForKey,
  offerPaste,
  startKey,
  select,
  selectText,
  nextMove,
  readBack,
};
