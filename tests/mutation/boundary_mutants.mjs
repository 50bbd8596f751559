// Slips that Stryker does not make, and that a reader of rules does: a check left out, and a limit off by one.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { loadLayer, VectorTests } from "./vector_tests.mjs";

/** In a regular expression: a bound of a repetition, or an end of a range of code points. */
const LIMIT_IN_PATTERN = /(?<=\{|\{\d+,)\d+(?=[,}])|(?<=\\x)[0-9a-f]{2}|(?<=\\u)[0-9a-f]{4}/g;

/** A number that is compared with something, or is a count of tags. */
function isLimit(node) {
  const { parent } = node;
  if (!/^(\d+( \*\* \d+)?|TIME_LIMIT)$/.test(node.getText()) || !ts.isExpression(node)) return false;
  if (ts.isCallExpression(parent)) return true;
  return ts.isBinaryExpression(parent) && /^([<>]=?|[=!]==)$/.test(parent.operatorToken.getText());
}

function* replacementsOf(node) {
  const text = node.getText();
  if (ts.isExpressionStatement(node) && ts.isCallExpression(node.expression)) yield ";";
  if (isLimit(node)) yield* [`(${text} - 1)`, `(${text} + 1)`];
  if (!ts.isRegularExpressionLiteral(node)) return;
  for (const { 0: digits, index } of text.matchAll(LIMIT_IN_PATTERN)) {
    const base = "xu".includes(text[index - 1]) ? 16 : 10;
    for (const moved of [parseInt(digits, base) - 1, parseInt(digits, base) + 1].filter((value) => value >= 0)) {
      const written = moved.toString(base).padStart(base === 16 ? digits.length : 1, "0");
      yield text.slice(0, index) + written + text.slice(index + digits.length);
    }
  }
}

function* nodesOf(node) {
  yield node;
  for (const child of node.getChildren()) if (!ts.isJSDoc(child)) yield* nodesOf(child);
}

export async function runBoundaryMutants(example, scratch) {
  cpSync(example, scratch, { recursive: true });
  const tests = await VectorTests.of(scratch);
  const mutants = [];
  for (const file of readdirSync(join(example, "nostr"))) {
    const text = readFileSync(join(example, "nostr", file), "utf8");
    const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
    for (const node of nodesOf(source)) {
      for (const replacement of replacementsOf(node)) {
        const folder = join(scratch, `nostr-${mutants.length}`);
        cpSync(join(example, "nostr"), folder, { recursive: true });
        writeFileSync(join(folder, file), text.slice(0, node.getStart()) + replacement + text.slice(node.getEnd()));
        const killer = tests.killerOf(await loadLayer(folder), file);
        if (killer) tests.needPassUnmutated(killer);
        const { line } = source.getLineAndCharacterOfPosition(node.getStart());
        const original = node.getText();
        mutants.push({
          file,
          number: line + 1,
          line: text.split("\n")[line],
          original,
          replacement,
          isKilled: !!killer,
        });
      }
    }
  }
  rmSync(scratch, { recursive: true });
  return mutants;
}
