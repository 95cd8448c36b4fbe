/** Reads the source for the messages that it names, and for prose that bypasses them. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import ts from "typescript";

export const SOURCE = join(import.meta.dirname, "..", "src");

export const sourceFiles = () =>
  readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name) && !/\.(test|d)\.ts$|fakeSocket/.test(name))
    .map((name) => join(SOURCE, name));

export interface Reading {
  /** Keys that are passed to `t` or `rich`, with the values' names where they are spelled out. */
  asked: { key: string; values?: string[] }[];
  /** Every string, since a key may wait in a constant, and the heads of `name-${…}` templates. */
  strings: string[];
  prefixes: string[];
  imports: string[];
  faults: string[];
}

/** A capitalised word, or two words in a row. */
const PROSE = /^\W*\p{Lu}\p{Ll}+($|[\s.,:!?…])|\p{L}{2,},? \p{L}{2,}/u;
const LETTERS = /\p{L}{2,}/u;
const SHOWN =
  /^(about|action|alt|aria-label|aria-valuetext|caption|help|label|note|placeholder|title)$/;
const CODE = /^(class|className|d|rel|sizes|style|transform|viewBox|autocomplete|autoComplete)$/;
/** The same in every language, or names in the browser's own interfaces. */
const NO_PROSE =
  /^(Surefoot|UTC|NF|Enter|Escape|Tab|Home|End|Backspace|Delete|Shift|Control|Alt|Meta|Space|Authorization)$/;
const EXEMPTION = "not prose";

export function read(path: string, text = readFileSync(path, "utf8")): Reading {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const lines = text.split("\n");
  const found: Reading = { asked: [], strings: [], prefixes: [], imports: [], faults: [] };
  const fault = (node: ts.Node, what: string) => {
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    const isExempt = [lines[line], lines[line - 1]].some((each) => each?.includes(EXEMPTION));
    if (!isExempt) found.faults.push(`${relative(SOURCE, path)}:${line + 1}: ${what}`);
  };

  const visit = (node: ts.Node) => {
    if (ts.isJsxText(node) && isWords(node.text, LETTERS)) fault(node, node.text.trim());
    if (isCallOf(node, "t", "rich")) {
      if (!ts.findAncestor(node, ts.isFunctionLike)) fault(node, "worded while the module loads");
      const [key, values] = node.arguments;
      for (const each of literalsOf(key)) found.asked.push({ key: each, values: namesOf(values) });
    } else if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) {
      const value = ts.isTemplateExpression(node) ? textOf(node) : node.text;
      if (!ts.isTemplateExpression(node)) found.strings.push(value);
      else if (node.head.text.endsWith("-")) found.prefixes.push(node.head.text);
      if (isImport(node)) found.imports.push(...resolve(path, value));
      else if (!isCode(node) && isWords(value, isShown(node) ? LETTERS : PROSE)) fault(node, value);
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return found;
}

const isWords = (text: string, like: RegExp) =>
  like.test(text.replace(/<[^>]*>/g, "")) && !NO_PROSE.test(text.trim());

const textOf = ({ head, templateSpans }: ts.TemplateExpression) =>
  [head, ...templateSpans.map((span) => span.literal)].map((part) => part.text).join("0");

const isCallOf = (node: ts.Node, ...names: string[]): node is ts.CallExpression =>
  ts.isCallExpression(node) && names.includes(node.expression.getText());

const isImport = ({ parent }: ts.Node) =>
  ts.isImportDeclaration(parent) || ts.isExportDeclaration(parent) || isCallOf(parent, "import");

/** Where a value ends up, through conditions and brackets. */
function userOf(node: ts.Node): ts.Node {
  const { parent } = node;
  const isChoice =
    ts.isBinaryExpression(parent) && /^(&&|\|\||\?\?)$/.test(parent.operatorToken.getText());
  const passesOn =
    isChoice || ts.isConditionalExpression(parent) || ts.isParenthesizedExpression(parent);
  return passesOn || ts.isTemplateSpan(parent) || ts.isTemplateExpression(parent)
    ? userOf(parent)
    : parent;
}

function nameOf(node: ts.Node) {
  const user = userOf(node);
  const holder = ts.isJsxExpression(user) ? user.parent : user;
  if (ts.isBinaryExpression(holder)) return holder.left.getText().split(".").at(-1) ?? "";
  return ts.isJsxAttribute(holder) || ts.isPropertyAssignment(holder) ? holder.name.getText() : "";
}

function isShown(node: ts.Node) {
  const user = userOf(node);
  const holder = ts.isJsxExpression(user) ? user.parent : user;
  return ts.isJsxAttribute(holder) ? SHOWN.test(nameOf(node)) : ts.isJsxExpression(user);
}

/** Classes, selectors, types, drawings of boards, and errors that only a programmer sees. */
function isCode(node: ts.Node) {
  const user = userOf(node);
  const callee =
    ts.isCallExpression(user) || ts.isNewExpression(user) ? user.expression.getText() : "";
  return (
    ts.isLiteralTypeNode(user) ||
    CODE.test(nameOf(node)) ||
    /(Error|querySelector(All)?|closest|matches|matchMedia|sketch|hexagons)$/.test(callee)
  );
}

function literalsOf(node?: ts.Node): string[] {
  if (node && ts.isStringLiteralLike(node)) return [node.text];
  const isChoice = node && ts.isConditionalExpression(node);
  return isChoice ? [node.whenTrue, node.whenFalse].flatMap(literalsOf) : [];
}

function namesOf(values?: ts.Node) {
  if (!values) return [];
  if (!ts.isObjectLiteralExpression(values) || values.properties.some(ts.isSpreadAssignment))
    return;
  return values.properties.map((each) => each.name?.getText() ?? "");
}

const resolve = (from: string, name: string) =>
  [".ts", ".tsx"].map((ending) => join(dirname(from), name + ending)).filter(existsSync);
