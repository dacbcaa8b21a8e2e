import type { Context } from '../adapter/dsh.ts';

/** The value of one of DSH's stored credentials. */
export async function credential(ctx: Context, name: string): Promise<string | undefined> {
  return (await ctx.get('credentials')?.resolve(name))?.value;
}
