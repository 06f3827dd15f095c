import assert from "node:assert/strict";
import { test } from "node:test";
import { openLink } from "../../www/widget/session/link.js";
import { wasm } from "../../www/widget/puzzle/wasm.js";
import { user } from "../support/session.js";

test("every key comes back as it was written", () => {
  const fragment =
    "tokens=1,2&power=3&mode=play&step=1&lang=ko&moves=u0&code=java&done=1&helped=1&modes=play,why&readonly=1&nohints=1&theme=dark&compact=1";
  assert.equal(wasm().writeLink(wasm().readLink(fragment)), fragment);
});

test("a fragment is written however long it is", () => {
  const tokens = Array(20_000).fill(10);
  assert.equal(wasm().writeLink({ tokens, power: 5 }), `tokens=${tokens}&power=5`);
});

test("damage says what each key needs", () => {
  const { settings, damage } = openLink("tokens=1,x&moves=z&done=yes&theme=red");
  assert.deepEqual(damage, [
    { key: "power", fault: "missing", found: "", needs: "number" },
    { key: "tokens", fault: "malformed", found: "x", needs: "list" },
    { key: "moves", fault: "malformed", found: "z", needs: "moves" },
    { key: "done", fault: "malformed", found: "yes", needs: ["1", "0"] },
    { key: "theme", fault: "malformed", found: "red", needs: ["light", "dark"] },
  ]);
  assert.deepEqual([settings.tokens, settings.power, settings.done], ["1,x", "", null]);
});

test("a fragment past the text limit sets nothing", () => {
  const { settings, damage } = openLink(`power=1&tokens=${"1".repeat(2_000_000)}`);
  assert.deepEqual(damage, [{ key: "tokens", fault: "too-long", found: "", needs: "list" }]);
  assert.deepEqual(settings, openLink("").settings);
});

test("a link that an app wrote as HTML, or encoded whole, opens and can be pasted", () => {
  for (const fragment of [
    "tokens=18,44,26&amp;power=47",
    "power=47&amp;tokens=18,44,26",
    "tokens%3D18%2C44%2C26%26power%3D47",
    "power%3d47%26tokens%3d18%2c44%2c26",
  ]) {
    assert.deepEqual(openLink(fragment), openLink("tokens=18,44,26&power=47"), fragment);
    const me = user();
    me.paste(`https://example.com/#${fragment}`);
    assert.deepEqual(me.fields(), ["18, 44, 26", "47"], fragment);
  }
  assert.deepEqual(openLink("tokens=1&power=2&note=a%26power%3D3"), openLink("tokens=1&power=2"));
});

test("an encoded link that was cut short is damaged", () => {
  assert.equal(openLink("tokens%3D18%2C44%2").damage[0].fault, "missing");
});
