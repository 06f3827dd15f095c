// The part of Puppeteer's page that the tests use, for WebKit.

import { writeFile } from "node:fs/promises";
import { startDriver } from "./driver.js";
import { Handle } from "./handle.js";
import { keyboard, mouse } from "./input.js";
import { until } from "./until.js";

/** The driver allows one session, so each page is a browser of its own. */
export function launchWebKit(paths) {
  const pages = [];
  return {
    async newPage() {
      const page = new Page(await startDriver(paths));
      pages.push(page);
      return page;
    },
    close: () => Promise.all(pages.map((page) => page.close())),
  };
}

/** Runs in the page. Knows Puppeteer's `host >>> inner`, and `::-p-text(…)` as a filter on the text. */
function query(selector, visible) {
  const [, css, text = ""] = selector.match(/^(.*?)(?:::-p-text\((.*)\))?$/);
  const [outer, inner] = css.trimEnd().split(" >>> ");
  const root = inner ? document.querySelector(outer)?.shadowRoot : document;
  const node = [...(root?.querySelectorAll(inner ?? outer) ?? [])].find(({ textContent }) =>
    textContent.includes(text),
  );
  if (!node || !visible) return node;
  const { width, height } = node.getBoundingClientRect();
  return width && height && getComputedStyle(node).visibility === "visible" ? node : null;
}

class Page {
  #send;
  #stop;
  #closing;

  constructor({ send, stop }) {
    this.#send = send;
    this.#stop = stop;
    this.keyboard = keyboard(send);
    this.mouse = mouse(send);
  }

  close() {
    return (this.#closing ??= this.#stop());
  }

  goto(url) {
    return this.#send("POST", "/url", { url });
  }

  reload() {
    return this.#send("POST", "/refresh", {});
  }

  async setViewport({ width, height }) {
    const toolbar = await this.evaluate(() => outerHeight - innerHeight);
    await this.#send("POST", "/window/rect", { width, height: height + toolbar });
    await this.waitForFunction((...size) => `${[innerWidth, innerHeight]}` === `${size}`, {}, width, height);
  }

  /** Of the viewport, in base64. */
  async screenshot({ path }) {
    const picture = await this.#send("GET", "/screenshot");
    if (path) await writeFile(path, picture, "base64");
    return picture;
  }

  async #run(read, args, pack) {
    const script = `const args = [...arguments], done = args.pop();
      (async () => (${pack})(await (${read})(...args)))().then(
        (value) => done({ value }),
        (error) => done({ thrown: String(error) }),
      );`;
    const { value, thrown } = await this.#send("POST", "/execute/async", { script, args });
    if (thrown !== undefined) throw new Error(thrown);
    return value;
  }

  /** The result travels as JSON, since WebDriver would turn `undefined` into `null`. */
  async evaluate(read, ...args) {
    return JSON.parse(await this.#run(read, args, (result) => JSON.stringify({ result }))).result;
  }

  async evaluateHandle(read, ...args) {
    return new Handle(this, await this.#run(read, args, (node) => (node instanceof Node ? node : null)));
  }

  async waitForFunction(check, { timeout } = {}, ...args) {
    await until(check, () => this.#run(check, args, (result) => Boolean(result)), timeout);
  }

  async $(selector, visible = false) {
    return (await this.evaluateHandle(query, selector, visible)).asElement();
  }

  waitForSelector(selector, { visible, timeout } = {}) {
    return until(selector, () => this.$(selector, visible), timeout);
  }

  async click(selector, options) {
    await (await this.waitForSelector(selector)).click(options);
  }

  async focus(selector) {
    await (await this.waitForSelector(selector)).focus();
  }
}
