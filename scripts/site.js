import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a built site to this machine alone. Port 0 takes any free one. Like some hosts, it answers
 * for a folder without redirecting to its slash. A path for which `fails` is true gets a 503.
 *
 * @param {string} folder
 * @param {{ port?: number, base?: string, fails?: (path: string) => boolean }} [options]
 */
export async function serveSite(folder, { port = 0, base = "/", fails = () => false } = {}) {
  const files = sirv(folder, { dev: true, gzip: true });
  const server = createServer((request, response) => {
    const [path] = request.url.split("?");
    if (!`${path}/`.startsWith(base)) return void response.writeHead(404).end();
    if (fails(path)) return void response.writeHead(503).end();
    request.url = `/${path.slice(base.length)}`;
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
