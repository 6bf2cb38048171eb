import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Where the site's files lie before it is built. The course pages exist only in dist/. */
export const WORKING_TREE = [join(ROOT, "www"), ROOT, join(ROOT, "dist")];

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webp": "image/webp",
};

/**
 * Serves each path from the first of `folders` that has it, on localhost, below `base`. `headers`
 * gives a file's extra response headers. `/blank.html` is an empty page for tests to fill.
 * @param {string[]} folders
 * @param {{port?: number, base?: string, headers?: (file: string) => Record<string, string>}} [options]
 */
export async function serve(folders, { port = 0, base = "/", headers = () => ({}) } = {}) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const path = pathname.startsWith(base) ? pathname.slice(base.length - 1) : "/missing";
    const file = find(folders, path);
    /** @type {(name: string, body: string | Buffer) => unknown} */
    const send = (name, body) =>
      response
        .writeHead(200, { "content-type": TYPES[extname(name)] ?? "text/plain", ...headers(name) })
        .end(body);
    if (file) send(file, readFileSync(file));
    else if (path === "/blank.html")
      send(path, '<!doctype html><title>Blank</title><link rel="icon" href="data:,"><body>');
    else response.writeHead(404).end("Not found");
  });
  await once(server.listen(port, "localhost"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://localhost:${address.port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/**
 * @param {string[]} folders
 * @param {string} path
 */
function find(folders, path) {
  const name = normalize(path.endsWith("/") ? `${path}index.html` : path);
  return folders
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file) && statSync(file).isFile());
}
