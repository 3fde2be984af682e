import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** Serves a built site to this machine alone. Port 0 takes any free one. */
export async function serveSite(folder, { port = 0, base = "/" } = {}) {
  const files = sirv(folder, { dev: true, gzip: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
