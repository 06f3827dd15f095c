import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/shell.js";
import { scratch, sh } from "../support/consumer.js";
import { blocks, example } from "../support/docs.js";

const repository = scratch();
const url = pathToFileURL(repository).href;

// One target folder for all three, kept between runs, since most of the time goes on dependencies.
const env = { CARGO_TARGET_DIR: join(ROOT, "target", "from-source") };

before(async () => {
  const isSource = (path) => !/^(\.git|node_modules|target|www[\\/]pkg)$/.test(relative(ROOT, path));
  cpSync(ROOT, repository, { recursive: true, filter: isSource });
  const identity = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Snapshot"]])
    await sh(repository, "git", args);
});

test("the docs' npm command installs it from a git URL", async () => {
  const project = scratch();
  writeFileSync(join(project, "package.json"), "{}");
  const [, command] = example("sh", "git+").match(/^npm (.+)/m);
  const args = command.replace("file:///path/to/clone", url).split(" ");
  // npm 12 refuses git by default. This makes npm 11 do the same.
  await sh(project, "npm", [...args, "--no-audit", "--no-fund"], { ...env, npm_config_allow_git: "none" });
  const program =
    'import { bagOfTokensScore } from "bag-of-tokens"; console.log(`${bagOfTokensScore([100, 200, 300, 400], 200)}`)';
  assert.equal(await sh(project, process.execPath, ["--input-type=module", "-e", program]), "2");
});

test("the crate passes cargo package, with only its own files", async () => {
  await sh(repository, "cargo", ["package", "--locked"], env);
  assert.doesNotMatch(await sh(repository, "cargo", ["package", "--list"], env), /^(www|scripts|docs)\//m);
});

test("the README's Rust runs, with the crate as a git dependency", async () => {
  const project = scratch();
  mkdirSync(join(project, "src"));
  writeFileSync(
    join(project, "Cargo.toml"),
    `[package]\nname = "consumer"\nedition = "2021"\n[dependencies]\nbag-of-tokens = { git = "${url}" }\n`,
  );
  writeFileSync(join(project, "src/main.rs"), blocks("README.md", "rust")[0]);
  assert.equal(
    await sh(project, "cargo", ["run", "--quiet"], { ...env, CARGO_NET_GIT_FETCH_WITH_CLI: "true" }),
    "2",
  );
});
