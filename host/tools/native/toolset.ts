// The tools of dsh-browser-use-native, under its names and with its arguments.
import type { Settings } from '../settings.ts';
import type { Tool } from '../tool.ts';
import { click } from './click.ts';
import { download } from './download.ts';
import { drag } from './drag.ts';
import { evaluateScript } from './evaluate-script.ts';
import { fill } from './fill.ts';
import { handleDialog } from './handle-dialog.ts';
import { hover } from './hover.ts';
import { listConsoleMessages } from './list-console-messages.ts';
import { listNetworkRequests } from './list-network-requests.ts';
import { navigatePage } from './navigate-page.ts';
import { listPages, selectPage } from './pages.ts';
import { pressKey } from './press-key.ts';
import { takeScreenshot } from './take-screenshot.ts';
import { takeSnapshot } from './take-snapshot.ts';
import { uploadFile } from './upload-file.ts';
import { waitFor } from './wait-for.ts';

/** `browser_evaluate_script` is offered without `allowEval` too, so that a skill which calls it learns what to ask for. */
export function nativeTools(settings: Settings): Tool[] {
  const tools = [
    navigatePage,
    takeSnapshot,
    click,
    fill,
    hover,
    drag,
    pressKey,
    uploadFile,
    download,
    waitFor,
    handleDialog,
    listPages,
    selectPage,
    settings.allowScreenshots && takeScreenshot,
    listConsoleMessages,
    listNetworkRequests,
    evaluateScript,
  ];
  return tools.filter((tool) => tool !== false);
}
