import { act, actWithoutIntents } from './indexed/act.ts';
import { close } from './indexed/close.ts';
import { consoleTool } from './indexed/console.ts';
import { download } from './indexed/download.ts';
import { evalTool } from './indexed/eval.ts';
import { goal } from './indexed/goal.ts';
import { open } from './indexed/open.ts';
import { page } from './indexed/page.ts';
import { read } from './indexed/read.ts';
import { replay } from './indexed/replay.ts';
import { screenshot } from './indexed/screenshot.ts';
import { tabs } from './indexed/tabs.ts';
import { nativeTools } from './native/toolset.ts';
import type { Settings } from './settings.ts';
import type { Tool } from './tool.ts';

/** The tools that these settings put on offer. */
export function toolsFor(settings: Settings): Tool[] {
  if (settings.toolset === 'native') return nativeTools(settings);
  const tools = [
    open,
    page,
    read,
    settings.jev.enabled ? act : actWithoutIntents,
    tabs,
    settings.allowScreenshots && screenshot,
    consoleTool,
    download,
    settings.jev.enabled && goal,
    replay,
    settings.allowEval && evalTool,
    close,
  ];
  return tools.filter((tool) => tool !== false);
}
