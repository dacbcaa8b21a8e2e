// The tools that a page offers through WebMCP. They have no element, so their guards are negative and kept here.
import type { Declined } from '../../../shared/steps.ts';
import { quote } from '../../../shared/text.ts';

export interface PageTool {
  name: string;
  description?: string;
  inputSchema?: unknown;
  /** Set where the list also holds the tools of other frames. */
  window?: Window;
}

export interface ModelContext {
  getTools(): Promise<PageTool[]>;
  executeTool(tool: PageTool, input: unknown): Promise<string | null>;
}

/** All that each tool meant when it was listed, at the place that its guard names. */
const readings: { name: string; meaning: string }[] = [];

export function modelContext(): ModelContext | undefined {
  return Reflect.get(document, 'modelContext');
}

export async function pageTools(): Promise<PageTool[]> {
  const tools =
    (await modelContext()
      ?.getTools()
      .catch(() => [])) ?? [];
  return tools.filter((tool) => (tool.window ?? window) === window);
}

export function schemaOf({ inputSchema = {} }: PageTool): string {
  return typeof inputSchema === 'string' ? inputSchema : JSON.stringify(inputSchema);
}

export function toolGuard(tool: PageTool): number {
  const meaning = JSON.stringify([location.pathname, tool.description, schemaOf(tool)]);
  const known = readings.findIndex((reading) => reading.name === tool.name && reading.meaning === meaning);
  return -(known >= 0 ? known + 1 : readings.push({ name: tool.name, meaning }));
}

export function isToolGuard(guard: number): boolean {
  return guard < 0;
}

/** The tool behind a guard, if the page still offers it as it was. */
export async function verifyTool(guard: number): Promise<{ kind: 'tool'; tool: PageTool } | Declined> {
  const name = readings[-guard - 1]?.name ?? '';
  const tool = (await pageTools()).find((other) => other.name === name);
  if (tool && toolGuard(tool) === guard) return { kind: 'tool', tool };
  return { kind: 'stale', reason: `the tool ${quote(name, 80)} ${tool ? 'has changed' : 'is no longer offered'}.` };
}
