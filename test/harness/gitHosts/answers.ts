import { http, HttpResponse } from 'msw';
import { gzipSync } from 'node:zlib';
import { Header } from 'tar';

export const TOKEN = 'write-token';
const PAGE_SIZE = 2;

export function tarball(files) {
  const blocks = Object.entries(files).flatMap(([name, text]) => {
    const link = typeof text === 'object' ? text.link : undefined;
    const [content, header] = [
      Buffer.from(link ? '' : text),
      Buffer.alloc(512),
    ];
    new Header({
      path: `top/${name}`,
      size: content.length,
      type: link ? 'SymbolicLink' : 'File',
      linkpath: link,
      mode: 0o644,
    }).encode(header);
    return [
      header,
      content,
      Buffer.alloc((512 - (content.length % 512)) % 512),
    ];
  });
  return new HttpResponse(
    gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)])),
  );
}

export const json = (body, status = 200, headers = {}) =>
  HttpResponse.json(body, { status, headers });
export const found = body =>
  body ? json(body) : json({ message: 'Not Found' }, 404);

export function page(request, items) {
  const url = new URL(request.url);
  const number = Number(url.searchParams.get('page') ?? 1);
  url.searchParams.set('page', number + 1);
  const next =
    number * PAGE_SIZE < items.length
      ? { link: `<${url}>; rel="next"`, 'x-next-page': String(number + 1) }
      : {};
  return json(
    items.slice((number - 1) * PAGE_SIZE, number * PAGE_SIZE),
    200,
    next,
  );
}

export const guard = (repository, api) =>
  http.all(`${api}/*`, async ({ request }) => {
    const isSignedIn = [...request.headers.values()].some(value =>
      value.includes(TOKEN),
    );
    const isRefused =
      request.method !== 'GET' && !(isSignedIn && repository.mayPush);
    return (
      (await repository.beforeRequest(request)) ??
      (isRefused ? json({ message: 'Forbidden' }, 403) : undefined)
    );
  });
