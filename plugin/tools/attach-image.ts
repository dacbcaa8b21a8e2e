import type { ToolResult } from '../../host/tools/tool.ts';
import { messageOf } from '../../shared/errors.ts';
import type { Agent, Context, ToolValue } from '../adapter/dsh.ts';

/** Adds a screenshot to a result, or a note where it cannot go: an image fails every later turn of a text-only model. */
export async function attachImage(
  ctx: Context,
  agent: Agent,
  value: ToolValue,
  { base64, mediaType }: NonNullable<ToolResult['image']>,
): Promise<ToolValue> {
  const without = (reason: string): ToolValue => ({
    ...value,
    text: `${value.text}\nThe picture is not attached: ${reason}. Read the page as text, or save the picture to a file.`,
  });
  const attachments = ctx.get('attachments');
  if (!attachments) return without('this DSH profile stores no attachments');
  try {
    const route = agent.session.requestHeader()?.config;
    const model = route && (await ctx.get('llm')?.resolveModelInfo(route.provider, route.model));
    if (!model?.inputModalities?.includes('image')) return without(`the model ${route?.model} takes only text`);
    const name = mediaType === 'image/png' ? 'screenshot.png' : 'screenshot.jpg';
    const [attachment] = await attachments.saveImages([{ data: Buffer.from(base64, 'base64'), mediaType, name }]);
    return { ...value, attachment };
  } catch (error) {
    return without(`DSH did not take it (${messageOf(error)})`);
  }
}
