// Serves one release from the cache. A new release changes the digest, which makes browsers install this file again.

const FAMILY = "scorekeeper-";
const CACHE = `${FAMILY}{{ digest }}`;
const ADDRESSES = [{% for address in addresses %}
  "{{ address|escapejs }}",{% endfor %}
];

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(ADDRESSES.map((address) => new Request(address, { cache: "reload" })));
  await self.skipWaiting();
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request) {
  const { pathname, search, searchParams } = new URL(request.url);
  if (ADDRESSES.includes(`${pathname}/`)) return Response.redirect(`${pathname}/${search}`);
  const kept = await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  // The server must hear of a change of language. The digest then changes, and that language is kept.
  if (kept && searchParams.has("lang")) return fetch(request).catch(() => kept);
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
