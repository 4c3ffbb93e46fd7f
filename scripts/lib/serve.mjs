// A static file server on the loopback address, for `npm start` and the browser tests.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

const MEDIA_TYPES = {
  ".css": "text/css",
  ".csv": "text/csv",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Serves `folder`, and `pages` (texts by path) in front of it. Port 0 is any free one.
 * @param {string} folder
 * @param {{ port?: number, headers?: Record<string, string>, pages?: Record<string, string> }} options
 * @returns {Promise<{ url: string, close(): void }>} The URL has no trailing slash.
 */
export function serve(folder, { port = 0, headers = {}, pages = {} } = {}) {
  const respond = async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = normalize(decodeURIComponent(pathname)).replace(/\/$/, "/index.html");
    const body = pages[path] ?? (await readFile(join(folder, path)));
    const type = MEDIA_TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, ...headers }).end(body);
  };
  const server = createServer((request, response) => {
    respond(request, response).catch(() => response.writeHead(404).end("Not found"));
  });
  const close = () => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      resolve({ url: `http://127.0.0.1:${server.address().port}`, close });
    });
  });
}
