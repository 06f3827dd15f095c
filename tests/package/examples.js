import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sh } from "../support/consumer.js";
import { blocks, checked, example } from "../support/docs.js";
import { serveFor } from "../support/server.js";
import { Widget } from "../support/widget.js";
import { project, site } from "./project.js";

test("the docs' functions give the results shown, in Node", async () => {
  const examples = [...blocks("README.md", "js"), ...blocks("docs/api.md", "js")];
  assert.equal(examples.length, 9);
  for (const code of examples)
    await sh(project, process.execPath, ["--input-type=module", "-e", checked(code)]);
});

test("the docs' markup draws a solved puzzle", async (t) => {
  const server = await serveFor(t, join(project, "node_modules/bag-of-tokens/www/pkg"));
  const scores = [];
  const all = [...blocks("README.md", "html"), ...blocks("docs/embedding.md", "html")];
  const resizer = all.find((html) => html.includes("lti.frameResize"));
  for (const html of all.filter((other) => other !== resizer)) {
    server.routes.set("/example.html", { body: `<!doctype html>${resizer}${html}` });
    const { page } = await site.visit(t, `${server.url}example.html`);
    if (html.includes("<iframe")) await page.waitForSelector('iframe:not([style*=" 900px"])');
    scores.push(await new Widget(page, page.frames().at(-1)).score());
  }
  assert.deepEqual(scores, ["2", "2", "1", "?", "1"]);
});

test("the docs' module script runs with no bundler", async (t) => {
  const server = await serveFor(t, join(project, "node_modules/bag-of-tokens/www/pkg"));
  server.routes.set("/example.html", { body: `<!doctype html>${example("html")}` });
  const { page } = await site.visit(t, `${server.url}example.html`);
  assert.equal(await page.$eval("output", (output) => output.textContent), "2");
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/\w+\.js$/) ?? []),
  );
  assert.deepEqual(loaded, ["index.js", "shared.js"]);
});

test("the docs' modules run when bundled", async (t) => {
  const server = await serveFor(t, join(project, "dist"));
  const mount = `import { createRoot } from "react-dom/client";
    createRoot(document.body.appendChild(document.createElement("div"))).render(<Puzzle onStep={() => {}} />);`;
  const scores = [];
  for (const code of [
    checked(example("js", "createElement")),
    checked(example("js", "/slim")),
    example("tsx") + mount,
  ]) {
    writeFileSync(join(project, "example.tsx"), `${code}\nwindow.ran = true;`);
    writeFileSync(
      join(project, "index.html"),
      '<!doctype html><body><script type="module" src="./example.tsx"></script>',
    );
    await sh(project, process.execPath, ["node_modules/vite/bin/vite.js", "build"]);
    const { page, widget } = await site.visit(t, server.url);
    await page.waitForFunction("window.ran");
    scores.push(code.includes("/element") ? await widget.score() : "no widget");
  }
  assert.deepEqual(scores, ["2", "no widget", "1"]);
});

test("the README's tag and import survive a Vite build", async (t) => {
  const [tag] = blocks("README.md", "html")[0].match(/<bag-of-tokens.*/);
  const code = blocks("README.md", "js").find((code) => code.includes("/element"));
  writeFileSync(join(project, "index.html"), `<!doctype html>${tag}<script type="module">${code}</script>`);
  await sh(project, process.execPath, ["node_modules/vite/bin/vite.js", "build"]);
  const { widget } = await site.visit(t, (await serveFor(t, join(project, "dist"))).url);
  assert.equal(await widget.score(), "2");
});

test("the docs' Vue component sees an error from the start, and follows the user", async (t) => {
  writeFileSync(join(project, "vue.config.js"), example("js", "isCustomElement"));
  writeFileSync(join(project, "Puzzle.vue"), example("vue"));
  writeFileSync(
    join(project, "index.html"),
    `<!doctype html><main></main><script type="module">
      import { createApp } from "vue";
      import Puzzle from "./Puzzle.vue";
      createApp(Puzzle, { tokens: [100, -5] }).mount("main");
    </script>`,
  );
  await sh(project, process.execPath, [
    "node_modules/vite/bin/vite.js",
    "build",
    "--config",
    "vue.config.js",
  ]);
  const { page, widget } = await site.visit(t, (await serveFor(t, join(project, "dist"))).url);
  await page.waitForSelector("output::-p-text(negative)");
  await widget.set({ tokens: [100, 200] });
  await widget.press("Next step");
  assert.equal(await page.$eval("output", (output) => output.textContent), "1");
});
