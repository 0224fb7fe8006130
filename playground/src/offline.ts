// A service worker, by which the page also opens with no network.

interface LifeEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const FILES = ["./", "page.js", "page.css", "rucc_bg.wasm"];
const cache = caches.open("rucc");

addEventListener("install", (event) =>
  (event as LifeEvent).waitUntil(cache.then((it) => it.addAll(FILES))),
);
addEventListener("fetch", (event) => {
  (event as LifeEvent).respondWith(newest((event as LifeEvent).request));
});

async function newest(request: Request): Promise<Response> {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  try {
    // The files' names never change, so the server is asked each time whether they have.
    const response = await fetch(request, { cache: "no-cache" });
    if (response.ok) await (await cache).put(url, response.clone());
    return response;
  } catch {
    return (await (await cache).match(url)) ?? Response.error();
  }
}
