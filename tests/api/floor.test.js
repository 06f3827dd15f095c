// Every feature that the widget and the page use, against MDN's data for the oldest browsers in the docs.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { WWW } from "../../scripts/build/paths.js";
import { styles } from "../../www/pkg/core/styles.js";
import { read } from "../support/docs.js";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = { chrome: 115, firefox: 121, safari: 16.4, safari_ios: 16.4 };

/** The features that one of those browsers lacks, by name. */
function tooNew(features) {
  const has = (feature, browser) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        ({ version_added: added, flags, prefix }) =>
          added && !flags && !prefix && parseFloat(added.replace("≤", "")) <= FLOOR[browser],
      );
  const known = [...features].filter(([, feature]) => feature?.__compat);
  assert.ok(known.length > 80, `only ${known.length} features were found`);
  return known
    .filter(([, feature]) => !Object.keys(FLOOR).every((browser) => has(feature, browser)))
    .map(([name]) => name)
    .sort();
}

test("the styles need nothing newer, except what may be ignored or has a fallback", () => {
  const css = (styles + read("www/page.css") + read("www/share.css") + read("www/gallery.css")).replace(
    /\/\*[^]*?\*\//g,
    "",
  );
  const { properties, selectors, types, "at-rules": atRules } = data.css;
  const features = new Map();
  const add = (pattern, find) =>
    [...css.matchAll(pattern)].forEach(([, ...names]) => features.set(names.join(": "), find(...names)));
  add(/[{;]\s*([a-z-]+):/g, (name) => properties[name]);
  for (const [, name, value] of css.matchAll(/[{;]\s*([a-z-]+):([^;{}]+)(?=[;}])/g))
    for (const word of value.split(/[\s,]+/)) features.set(`${name}: ${word}`, properties[name]?.[word]);
  add(/([a-z-]+)\(/g, (name) => types[name] ?? types.color[name] ?? types.gradient[name] ?? selectors[name]);
  add(/::?([a-z-]+)(?=[^{};]*\{)/g, (name) => selectors[name] ?? features.get(name));
  add(/@([a-z-]+)/g, (name) => atRules[name]);
  add(/\(([a-z-]+):/g, (name) => atRules.media[name] ?? features.get(name));
  features
    .set("range syntax", atRules.media.range_syntax)
    .set("cqw", types.length.container_query_length_units);
  const names = new Set(tooNew(features).map((name) => name.split(":")[0]));
  // `rows` stands in for `field-sizing`, a prefixed form for `print-color-adjust`, and `@supports` for `light-dark`.
  const withFallback = ["field-sizing", "light-dark", "print-color-adjust"];
  const ignorable = ["align-content", "cursor", "forced-color-adjust", "resize", "scrollbar-width"];
  assert.deepEqual([...names], [...withFallback, ...ignorable].sort());
});

test("the scripts need nothing newer", () => {
  const roots = ["page/main.js", "widget/classic.js", "api/slim.js", "gallery.js"].map((path) =>
    join(WWW, path),
  );
  const program = ts.createProgram(roots, {
    allowJs: true,
    module: ts.ModuleKind.NodeNext,
    moduleResolution: ts.ModuleResolutionKind.NodeNext,
    target: ts.ScriptTarget.ESNext,
    types: [],
  });
  const checker = program.getTypeChecker();
  const features = new Map([
    ["wasm SIMD", data.webassembly["fixed-width-SIMD"]],
    ["wasm references", data.webassembly["reference-types"]],
  ]);
  const visit = (node) => {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const declaration = symbol?.declarations?.[0];
    if (declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile())) {
      const owner =
        ts.isPropertyAccessExpression(node.parent) &&
        node.parent.name === node &&
        checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(node.parent.expression)))
          .symbol?.name;
      const names = [declaration.parent.name?.text, owner, "Element", "Window"]
        .filter(Boolean)
        .map((name) => name.replace(/^Readonly|Constructor$/g, ""));
      const holders = [
        ...names.map((name) => data.api[name] ?? data.javascript.builtins[name]),
        data.api,
        data.javascript.builtins,
      ];
      features.set(`${names[0]}.${node.text}`, holders.map((holder) => holder?.[node.text]).find(Boolean));
    }
    ts.forEachChild(node, visit);
  };
  program
    .getSourceFiles()
    .filter(({ fileName }) => /\/www\/.*\.js$/.test(fileName))
    .forEach(visit);
  assert.deepEqual(tooNew(features), []);
});
