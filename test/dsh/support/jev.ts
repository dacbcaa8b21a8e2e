import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** A Jev endpoint on loopback that notes the model and key of each request, and refuses it. */
export async function refusingJev() {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { model } = JSON.parse(Buffer.concat(await request.toArray()).toString());
    requests.push({ model, authorization: request.headers.authorization });
    response.writeHead(400).end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { requests, url: `http://127.0.0.1:${server.address().port}/v1/systemone` };
}
