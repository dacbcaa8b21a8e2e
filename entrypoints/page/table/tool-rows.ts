// Adds the page's own WebMCP tools to its table.
import type { PageRow, Scan, ScanRequest } from '../../../shared/page-table.ts';
import { fold, oneLine } from '../../../shared/text.ts';
import { isToolGuard, modelContext, type PageTool, pageTools, schemaOf, toolGuard } from '../guard/page-tools.ts';
import { tableApi } from './api.ts';

const MAX_TOOLS = 30;
const MAX_DESCRIPTION = 200;

function rowOfTool(tool: PageTool): PageRow {
  const guard = toolGuard(tool);
  const [label, value] = [oneLine(tool.name, 80), oneLine(tool.description ?? '', MAX_DESCRIPTION)];
  return {
    kind: 'row',
    key: guard,
    guard,
    role: 'tool',
    label,
    context: '',
    value,
    states: [],
    operations: ['CALL'],
    distance: 0,
  };
}

async function scanWithTools(request: ScanRequest): Promise<Scan> {
  const { find, within } = request;
  if (!modelContext()) return tableApi.scan(request);
  const isOnTool = within !== undefined && isToolGuard(within);
  // Chrome asks its main process for the tools, and the page is read meanwhile.
  const asked = pageTools();
  const scan = tableApi.scan(isOnTool ? { budget: 0, view: request.view } : request);
  const tools = await asked;
  if (isOnTool) {
    const tool = tools.find((each) => toolGuard(each) === within);
    const items: Scan['items'] = tool ? [rowOfTool(tool), { kind: 'text', text: schemaOf(tool) }] : [];
    return { ...scan, items, disabled: [], moreAbove: false, moreBelow: false };
  }
  const fits = (tool: PageTool): boolean =>
    find === undefined || fold(`tool ${tool.name} ${tool.description}`).includes(fold(find));
  const listed = within === undefined ? tools.filter(fits) : [];
  if (listed.length > MAX_TOOLS) scan.notes.push(`${listed.length - MAX_TOOLS} more tools are not listed. Use find.`);
  return { ...scan, items: [...scan.items, ...listed.slice(0, MAX_TOOLS).map(rowOfTool)] };
}

export const tableWithToolsApi = {
  ...tableApi,
  scan: scanWithTools,
  isPresent: (guard: number): boolean => isToolGuard(guard) || tableApi.isPresent(guard),
};
