import assert from "node:assert/strict";

/** Drives the first widget in a page or frame as a user would: with real clicks and keys. */
export class Widget {
  constructor(page, frame = page) {
    this.page = page;
    this.frame = frame;
  }

  /** Runs `read(shadowRoot, element, ...args)` in the page. */
  async inside(read, ...args) {
    await this.frame.waitForFunction(
      () => document.querySelector("bag-of-tokens")?.shadowRoot?.firstElementChild,
    );
    const element = await this.frame.$("bag-of-tokens");
    return this.frame.evaluate(read, await element.getProperty("shadowRoot"), element, ...args);
  }

  texts(selector) {
    return this.inside(
      (root, _, selector) =>
        [...root.querySelectorAll(selector)].map((node) => node.innerText.replace(/\s+/g, " ").trim()),
      selector,
    );
  }

  async text(selector) {
    return (await this.texts(selector))[0];
  }

  score() {
    return this.text('[part="score"]');
  }

  said() {
    return this.text(".narration");
  }

  error() {
    return this.text('[part="error"]');
  }

  rows() {
    return this.texts('[part="log-row"]');
  }

  get(property) {
    return this.inside((_, element, property) => element[property], property);
  }

  set(properties) {
    return this.inside((_, element, properties) => void Object.assign(element, properties), properties);
  }

  value(field) {
    return this.inside((root, _, field) => root.querySelector(`[part="${field}-input"]`).value, field);
  }

  /** Waits for an element. Asking for a visible one makes the driver poll, which a shadow root needs. */
  find(selector) {
    return this.frame.waitForSelector(`bag-of-tokens >>> ${selector}`, { visible: true });
  }

  /** Clicks the button whose label or text starts with `name`, after opening the fold that it is in. */
  async press(name) {
    const button = await this.frame.evaluateHandle((name) => {
      const buttons = [...document.querySelector("bag-of-tokens").shadowRoot.querySelectorAll("button")];
      const label = (node) =>
        (node.ariaLabel ?? (node.innerText || node.textContent)).replace(/\s+/g, " ").trim();
      return (
        buttons.find((node) => label(node) === name) ?? buttons.find((node) => label(node).startsWith(name))
      );
    }, name);
    assert.ok(button.asElement(), `no button "${name}"`);
    const opener = await this.frame.evaluateHandle(
      (node) => node.closest("details:not([open])")?.firstElementChild ?? null,
      button,
    );
    await opener.asElement()?.click();
    await button.click();
  }

  async move(token, face) {
    await this.press(`${token}`);
    await (await this.find(`.move.${face}`)).click();
  }

  async select(field) {
    const input = await this.find(`[part="${field}-input"]`);
    await input.focus();
    await input.evaluate((node) => node.select());
  }

  async type(field, text) {
    await this.select(field);
    await this.page.keyboard.press("Backspace");
    await this.page.keyboard.type(text);
  }

  async enter(tokens, power) {
    await this.type("tokens", tokens);
    await this.type("power", `${power}`);
  }

  /** Ctrl, or Command, with `key`. Chromium on macOS must also be told the editing command. */
  async #shortcut(key, command) {
    const isMac = process.platform === "darwin";
    const modifier = isMac ? "Meta" : "Control";
    await this.page.keyboard.down(modifier);
    await this.page.keyboard.press(key, isMac ? { commands: [command] } : {});
    await this.page.keyboard.up(modifier);
  }

  /** Through the real clipboard, at the caret. Answering a Ctrl+C fills it, and moves no focus or selection. */
  async paste(text) {
    await this.frame.evaluate((text) => {
      window.clipboardFilled = false;
      const fill = (event) => {
        event.clipboardData.setData("text/plain", text);
        event.preventDefault();
        event.stopImmediatePropagation();
        window.clipboardFilled = true;
      };
      addEventListener("copy", fill, { capture: true, once: true });
    }, text);
    await this.#shortcut("c", "Copy");
    await this.frame.waitForFunction(() => window.clipboardFilled);
    await this.#shortcut("v", "Paste");
  }

  undo() {
    return this.#shortcut("z", "Undo");
  }

  redo() {
    return this.#shortcut("y", "Redo");
  }

  async enterFullScreen() {
    await (await this.find(".full-screen")).click();
    await this.find(".reset:fullscreen");
  }

  /** Those of the selectors whose element is not wholly on the screen, once it is next drawn. */
  outOfView(selectors) {
    return this.inside(async (root, _, selectors) => {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      return selectors.filter((selector) => {
        const { top, bottom } = root.querySelector(selector).getBoundingClientRect();
        const above = frameElement?.getBoundingClientRect().top ?? 0;
        return above + top < -1 || above + bottom > parent.innerHeight + 1 || top === bottom;
      });
    }, selectors);
  }

  /** The label of the focused control. */
  focused() {
    return this.inside(
      ({ activeElement: node }) =>
        node &&
        (node.id === "panel" ? "panel" : (node.ariaLabel ?? node.innerText)).replace(/\s+/g, " ").trim(),
    );
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses Tab, or Shift+Tab, until the control called `name` has focus. */
  async tabTo(name, backwards = false) {
    for (let presses = 0; presses < 40; presses++) {
      if ((await this.focused())?.startsWith(name)) return;
      if (backwards) await this.page.keyboard.down("Shift");
      await this.keys("Tab");
      if (backwards) await this.page.keyboard.up("Shift");
    }
    assert.fail(`Tab never reached "${name}"`);
  }

  /** Collects the widget's events from here on, and returns a function that reads them. */
  async listen(type) {
    await this.frame.evaluate((type) => {
      window[type] = [];
      document.addEventListener(type, ({ detail }) => window[type].push({ ...detail }));
    }, type);
    return () => this.frame.evaluate((type) => window[type], type);
  }
}
