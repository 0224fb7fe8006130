import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { decode, encode } from "../src/link";
import { open, retype, settle, source } from "./page";

// Never change it: people have kept links like it.
const VERSION_1 =
  "v1.TY29DoJAEIRfZTI0GpEYY6WhIYbSFxCLExa8BNYEDjQh9-5yNtrtfPOzM2vbysAjrjPVdLJcNEnJGHTydkFGVst2rAQF78mjYKFRJbVVwQWrDBvka_oYv_6S-u-Ljh1mZEhx2MGf6G_BNX0j7vuZZuoZWN2aJhBuz3m6DxuTlVcA5VMHZ3TJ-w8";

test("a link of version 1 opens whole", async ({ page }) => {
  await page.goto(`/#${VERSION_1}`);
  await expect(page.locator("#files")).toHaveText("a.cb.h×");
  await expect(page.locator("figure")).toContainText(["avr40", "avr42"]);
});

test("the address shares the source and the choices", async ({ page, context }) => {
  await page.goto("/");
  await settle(page);
  await page.getByRole("button", { name: "Remove avr" }).click();
  await page.getByRole("tab", { name: "Constants" }).click();
  await page.getByLabel("Flags").fill("-DN=7");
  await retype(page, '#define É (N + sizeof "é😀")');
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const other = await context.newPage();
  await other.goto(link);
  await expect(other.locator(".value")).toHaveText(["14", "14"]);
});

test("Back returns from a sample to what was written", async ({ page }) => {
  await open(page, "");
  await retype(page, "int mine;");
  await page.getByRole("navigation").getByText("ring.c").click();
  await expect(source(page)).toContainText("RING");
  await page.goBack();
  await expect(source(page)).toHaveText("int mine;");
});

test("the address follows typing that does not pause", async ({ page }) => {
  await open(page, "");
  const first = page.url();
  while (page.url() === first) await source(page).press("x");
  expect((await decode(new URL(page.url()).hash.slice(1))).files[0].text).toContain("x");
});

test("files that no link can hold say so", async ({ page }) => {
  await open(page, "");
  const noise = createHash("shake256", { outputLength: 1 << 20 }).digest("base64");
  const buffer = Buffer.from(noise.replace(/.{70}/g, "$&\n"));
  await page
    .locator("#file-chooser")
    .setInputFiles({ name: "b.h", mimeType: "text/plain", buffer });
  await expect(page.getByRole("alert")).toContainText("too large for a link");
});

test("source in a link stays text", async ({ page }) => {
  const html = "<img src=x onerror=alert(1)>";
  await open(page, `#warning ${html}\n#define T "${html}"\n/** ${html} */ const char *t = T;`);
  for (const name of ["Constants", "Tokens", "Preprocessed", "Tree", "Rust"]) {
    await page.getByRole("tab", { name }).click();
    await settle(page);
    await expect(page.getByRole("tabpanel")).toContainText("src=x");
    await expect(page.locator("img[src=x]")).toHaveCount(0);
  }
});

test("a bad link says so", async ({ page }) => {
  const named = (name: string, text = "") =>
    encode({ files: [{ name, text }], targets: [], flags: "", view: "" });
  const links = [
    VERSION_1.slice(0, -9),
    "v2.",
    await named("-E"),
    await named("a.c", " ".repeat(9e6)),
  ];
  for (const link of links) {
    await page.goto("about:blank");
    await page.goto(`/#${link}`);
    await expect(page.getByRole("alert")).toContainText("This link is cut short");
  }
});

test("it asks only for its own files, and then works offline", async ({ page, context }) => {
  const origins = new Set<string>();
  context.on("request", (request) => origins.add(new URL(request.url()).origin));
  await open(page, "struct s { char c[5]; };");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.route("**", (route) => route.abort());
  await context.setOffline(true);
  await page.reload();
  await expect(page.locator(".size b")).toHaveText(["5 bytes", "5 bytes", "5 bytes"]);
  expect([...origins]).toEqual(["http://localhost:4173"]);
});

test("the download is under 2 MB in gzip", () => {
  const folder = `${process.env.CARGO_TARGET_DIR ?? "../target"}/playground`;
  const sizes = readdirSync(folder).map((it) => gzipSync(readFileSync(`${folder}/${it}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(2_000_000);
});
