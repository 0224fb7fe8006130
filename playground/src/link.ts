// The part of the address after `#`, which browsers send to no server.
//
// Version 1 is `v1.` and then a `Work` as JSON, in raw DEFLATE, in base64url. People keep links, so
// every later page must open it.

import { isFileName, type SourceFile, type Work } from "./work";

const PREFIX = "v1.";
/** A short link can inflate a thousand times. */
const MOST_BYTES = 8 << 20;
const MOST_TARGETS = 500;

export async function encode(work: Work): Promise<string> {
  const packed = new Blob([JSON.stringify(work)])
    .stream()
    .pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Fails if the link is cut short, too large, or no link of this page. */
export async function decode(link: string): Promise<Work> {
  if (!link.startsWith(PREFIX)) throw new Error("another version");
  const binary = atob(link.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/"));
  const unpacked = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("deflate-raw"))
    .pipeThrough(limit(MOST_BYTES));
  const work: unknown = await new Response(unpacked).json();
  if (!isWork(work)) throw new Error("another shape");
  return work;
}

function limit(room: number): TransformStream<Uint8Array, Uint8Array> {
  return new TransformStream({
    transform(chunk, next) {
      room -= chunk.length;
      if (room < 0) throw new Error("too large");
      next.enqueue(chunk);
    },
  });
}

function isWork(value: unknown): value is Work {
  const { files, targets, flags, view } = Object(value) as Record<string, unknown>;
  return (
    Array.isArray(files) &&
    files.every(isFile) &&
    files.length > 0 &&
    new Set(files.map((file) => file.name)).size === files.length &&
    Array.isArray(targets) &&
    targets.length <= MOST_TARGETS &&
    [...(targets as unknown[]), flags, view].every((it) => typeof it === "string")
  );
}

function isFile(value: unknown): value is SourceFile {
  const { name, text } = Object(value) as Record<string, unknown>;
  return typeof name === "string" && isFileName(name) && typeof text === "string";
}
