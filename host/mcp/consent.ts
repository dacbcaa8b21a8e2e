// Asking the person behind an MCP client about a site.
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { ElicitRequestFormParams, RequestId } from '@modelcontextprotocol/sdk/types.js';

/** A person may be away from the screen; the SDK's own minute is too short for that. */
const CONSENT_TIMEOUT_MS = 10 * 60_000;

/**
 * A client that runs unattended answers by itself: it accepts a form that needs nothing filled in, and declines any
 * other. So only a choice counts, and there is no default.
 */
const FORM: ElicitRequestFormParams['requestedSchema'] = {
  type: 'object',
  properties: { access: { type: 'string', title: 'Access to this site', enum: ['block', 'allow'] } },
  required: ['access'],
};

/** Undefined if nobody chose. The refusal then stands, and it says how else to approve. */
export async function elicitConsent(
  server: Server,
  site: string,
  request: { signal: AbortSignal; relatedRequestId: RequestId },
): Promise<boolean | undefined> {
  if (!server.getClientCapabilities()?.elicitation) return undefined;
  const message = `Let the agent read and operate ${site} in your browser, signed in as you? Tabhand remembers the answer.`;
  const answer = await server
    .elicitInput({ message, requestedSchema: FORM }, { ...request, timeout: CONSENT_TIMEOUT_MS })
    .catch(() => undefined);
  // The SDK has checked any content against the form.
  return answer?.action === 'accept' && answer.content ? answer.content.access === 'allow' : undefined;
}
