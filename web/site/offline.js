// A service worker that keeps every file of one version of the site. A newer version takes over once no page uses the old.

/** Both are filled in when the site is written. @type {{version: string, files: string[]}} */
const site = { version: "", files: [] };
const worker = /** @type {any} */ (self);
const prefix = `slide ${worker.registration.scope} `;
const cacheName = prefix + site.version;

async function keep() {
  const cache = await caches.open(cacheName);
  await cache.addAll(site.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const old = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== cacheName);
  await Promise.all([...old.map((key) => caches.delete(key)), worker.clients.claim()]);
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  const kept = request.method === "GET" && (await caches.match(file, { cacheName }));
  // A host may have redirected index.html to its folder, and a browser refuses such a response for a page.
  return kept ? new Response(kept.body, { headers: kept.headers }) : fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keep());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
