import assert from "node:assert/strict";
import { test } from "node:test";
import { LISTINGS } from "../../www/widget/parts/listings/index.js";

const TAGS =
  "sort start start start start loop can-pay pay up up up can-trade gain gain down stuck stuck return";

for (const { name, lines } of Object.values(LISTINGS)) {
  test(`the ${name} listing has the same tagged lines as the others`, () => {
    assert.equal(lines.flatMap(({ tag }) => tag ?? []).join(" "), TAGS);
  });

  test(`the ${name} listing's lines are short enough for a phone`, () => {
    assert.deepEqual(
      lines.filter(({ text }) => text.length > 50),
      [],
    );
  });
}
