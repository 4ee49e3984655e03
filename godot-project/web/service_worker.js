// Keeps one whole version of the game for playing offline. Godot's own worker fills its cache only
// at the second visit, and does not check that the files belong together.

// `cargo xtask export web` fills these in.
const VERSION = 'UNVERSIONED';
const HASHES = {};

const PAGE = 'index.html';
const FONTS = 'fonts/';
const SCOPE = registration.scope;
// Other games may share the host, and so its caches.
const FAMILY = `${SCOPE} `;
const CACHE = FAMILY + VERSION;

// Rejects unless the host has this version's file, as it may not during an upload.
async function download(name) {
  if (name !== PAGE) {
    const bytes = HASHES[name].match(/../g).map((pair) => parseInt(pair, 16));
    const integrity = `sha256-${btoa(String.fromCharCode(...bytes))}`;
    return fetch(name, { cache: 'no-cache', integrity });
  }
  // Some hosts add to a page, so it has no hash. Others redirect it, which its copy must not show.
  const page = await (await fetch(name, { cache: 'no-cache' })).text();
  if (!page.includes(VERSION)) throw new Error(`${name} is of another version`);
  return new Response(page, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}

async function keepAll() {
  const cache = await caches.open(CACHE);
  try {
    for (const name of [PAGE, ...Object.keys(HASHES)]) await cache.put(name, await download(name));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

// Oldest first. That one is in use, and a later one waits for its turn.
async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}

// Returns whether there were any.
async function dropOtherVersions() {
  const others = (await versions()).filter((name) => name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  return others.length > 0;
}

async function answer(request) {
  const name = nameOf(request.url);
  const [inUse = CACHE] = await versions();
  const cache = await caches.open(inUse);
  const kept = await cache.match(name);
  if (kept) return kept;
  const isLost = inUse === CACHE && (name === PAGE || Object.hasOwn(HASHES, name));
  const response = await (isLost ? download(name) : fetch(request));
  const isToKeep = response.ok && (isLost || name.startsWith(FONTS));
  if (isToKeep) cache.put(name, response.clone()).catch(() => {});
  return response;
}

// A page that has not yet started the game asks a waiting worker for its version. It gets it only if
// it is the game's one page, so no game is ever served files of two versions. The old worker then
// serves the new files: after `skipWaiting`, any request can make Chromium put off the change.
async function replyTo(port) {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const isAlone = pages.filter((page) => nameOf(page.url) === PAGE).length <= 1;
  port.postMessage(isAlone && await dropOtherVersions());
}

function nameOf(address) {
  return address.startsWith(SCOPE) ? address.slice(SCOPE.length).split(/[?#]/)[0] || PAGE : '';
}

addEventListener('install', (event) => event.waitUntil(keepAll()));
addEventListener('activate', (event) => event.waitUntil(dropOtherVersions().then(() => clients.claim())));
addEventListener('message', (event) => event.waitUntil(replyTo(event.ports[0])));
addEventListener('fetch', (event) => {
  const { request } = event;
  if (nameOf(request.url) && request.method === 'GET') event.respondWith(answer(request));
});
