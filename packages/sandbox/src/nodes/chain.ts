import { createServer, get } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Api } from '../cluster/api';
import { endpointsOf, PodNetwork } from './network';
import { Program } from './node';

/** One level of an application. It answers with its own name, and with what each `--calls=http://SERVICE` answers it. */
export const chainProgram =
  (api: Api, network: PodNetwork): Program =>
  async ({ name, namespace, args, sockets }) => {
    const { calls, 'starts-in-ms': startsIn } = parseArgs({
      args,
      options: {
        calls: { type: 'string', multiple: true, default: [] },
        'starts-in-ms': { type: 'string', default: '4000' },
      },
    }).values;
    async function ask(url: string): Promise<string> {
      const [endpoint] = await endpointsOf(api, {
        namespace,
        service: new URL(url).hostname,
        port: 'http',
      });
      if (!endpoint) throw new Error(`${url} has no endpoint.`);
      const createConnection = () =>
        network('').connect(endpoint.address, endpoint.port);
      return new Promise((resolve, reject) =>
        get(url, { createConnection }, answer => resolve(text(answer))).on(
          'error',
          reject,
        ),
      );
    }
    await sleep(Number(startsIn));
    const server = createServer(async (_request, response) => {
      response
        .setHeader('content-type', 'text/plain; charset=utf-8')
        .setHeader('cache-control', 'no-store');
      try {
        response.end(
          [`Hello from ${name}\n`, ...(await Promise.all(calls.map(ask)))].join(
            '',
          ),
        );
      } catch (error) {
        response.writeHead(502).end(`${name} failed: ${error}\n`);
      }
    });
    await sockets.listen(server, 8080);
    return () => server.close().closeAllConnections();
  };
