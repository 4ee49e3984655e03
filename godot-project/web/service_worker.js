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

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

async function answer(name) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(name);
  if (kept) return kept;
  const response = await (name.startsWith(FONTS) ? fetch(name) : download(name));
  if (response.ok) cache.put(name, response.clone()).catch(() => {});
  return response;
}

// A page that has not yet started the game asks for a waiting version. It gets it only if it is the
// game's one page, so no game is ever served files of two versions.
async function replyTo(port) {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const isAlone = pages.filter((page) => nameOf(page.url) === PAGE).length <= 1;
  port.postMessage(isAlone);
  if (isAlone) await skipWaiting();
}

function nameOf(address) {
  return address.startsWith(SCOPE) ? address.slice(SCOPE.length).split(/[?#]/)[0] || PAGE : '';
}

addEventListener('install', (event) => event.waitUntil(keepAll()));
addEventListener('activate', (event) => event.waitUntil(takeOver()));
addEventListener('message', (event) => event.waitUntil(replyTo(event.ports[0])));
addEventListener('fetch', (event) => {
  const name = nameOf(event.request.url);
  const isOurs = name === PAGE || Object.hasOwn(HASHES, name) || name.startsWith(FONTS);
  if (isOurs && event.request.method === 'GET') event.respondWith(answer(name));
});
