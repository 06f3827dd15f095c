import assert from "node:assert/strict";
import { test } from "node:test";
import { fragmentOf, valuesOf } from "../../www/page/address.js";
import { openLink } from "../../www/widget/session/link.js";
import { LOCALES, PAGE_TEXTS } from "../../www/widget/locales/index.js";
import { layout } from "../../www/widget/screen/layout.js";
import { seeded } from "../support/random.js";
import { user } from "../support/session.js";

const PIECES = "tokens= power= step= moves= mode= play & & , 0 7 99999999999 u d % %ED%86 토 =".split(" ");

test("any fragment gives a puzzle or an error, which can be drawn and written back", () => {
  const { pick } = seeded(948);
  for (let round = 0; round < 1000; round++) {
    const start = round % 2 ? "tokens=7,0&power=7&mode=play&" : "";
    const fragment = start + Array.from({ length: 10 }, () => pick(PIECES)).join("");
    const { settings, damage } = openLink(fragment);
    const { session } = user(settings);
    const t = pick(LOCALES);
    for (const fault of damage) assert.ok(PAGE_TEXTS[t.lang].damage[fault.fault](fault), fragment);
    assert.ok(session.summary || session.errors.length > 0, fragment);
    assert.doesNotThrow(() => layout({ session, t }, { ownerDocument: {} }, false), fragment);
    assert.deepEqual(openLink(fragmentOf(valuesOf(session))).damage, [], fragment);
  }
});
