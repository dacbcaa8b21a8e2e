import * as z from 'zod';
import { CHANNEL, SHARED_CHANNEL, SHARED_ENDPOINT } from '../web/protocol.ts';
import type { Context } from './dsh.ts';

const envelopeSchema = z.object({ rpcId: z.string(), payload: z.unknown() });

/**
 * Answers the web half behind DSH's own Host, Origin and login checks, which a plain web route would not get.
 * From 0.1.5 a plugin's own RPC channel fails to mount, so there it is a route on the shared channel.
 */
export function serveWebHalf(ctx: Context, answer: (payload: unknown) => Promise<unknown>): void {
  const reply = async (payload: unknown): Promise<object> => ({ ok: true, value: await answer(payload) });

  ctx.inject(['connection'], ({ connection }) => {
    if (!connection.fetch) {
      connection.rpc.handle(CHANNEL, (_endpoint, payload) => reply(payload), { authority: 'loopback' });
      return;
    }
    connection.fetch.register({
      path: `${SHARED_CHANNEL}/${SHARED_ENDPOINT}`,
      methods: ['POST'],
      requestBody: 'buffered',
      async fetch(request) {
        const { rpcId, payload } = envelopeSchema.parse(await request.json());
        return Response.json({ type: 'server-response', rpcId, result: await reply(payload) });
      },
    });
  });
}

/** Whether this profile has a page in which a person could see the panel. */
export function hasWebHalf(ctx: Context): boolean {
  return ctx.get('connection') !== undefined && ctx.get('headlessStartup') === undefined;
}
