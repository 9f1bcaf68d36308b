// Serves the repositories in a folder over Git's smart HTTP, which is all that Flux reads. It runs in a pod, or on loopback.
const { spawn } = require('node:child_process');
const { createServer } = require('node:http');
const { buffer } = require('node:stream/consumers');

const [folder, port] = process.argv.slice(2);

createServer(async (request, response) => {
  const { pathname, search } = new URL(request.url, 'http://git');
  const backend = spawn('git', ['http-backend'], {
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: folder,
      GIT_HTTP_EXPORT_ALL: '1',
      PATH_INFO: pathname,
      QUERY_STRING: search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      GIT_PROTOCOL: request.headers['git-protocol'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    },
  });
  request.pipe(backend.stdin.on('error', () => {}));
  const output = await buffer(backend.stdout);
  const end = output.indexOf('\r\n\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(
    output
      .toString('utf8', 0, end)
      .split('\r\n')
      .map(line => line.split(': ')),
  );
  response
    .writeHead(parseInt(Status, 10), headers)
    .end(output.subarray(end + 4));
}).listen(Number(port), process.env.POD_IP ?? '127.0.0.1');
