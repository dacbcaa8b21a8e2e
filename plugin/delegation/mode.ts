import type { Settings } from '../../host/tools/settings.ts';
import type { Context } from '../adapter/dsh.ts';
import { supportedMode } from '../adapter/subagents.ts';

export type Mode = 'persistent' | 'one-shot' | 'direct';

export function wantedMode({ delegate, delegateMode, toolset }: Settings): Mode {
  return (delegate ?? toolset !== 'native') ? delegateMode : 'direct';
}

/** The wanted mode, or the nearest that the provider allows. */
export function modeInForce(ctx: Context, settings: Settings): Mode {
  const wanted = wantedMode(settings);
  const supported = supportedMode(ctx, settings.subagentProvider);
  return wanted === 'direct' || supported === 'persistent' ? wanted : supported;
}
