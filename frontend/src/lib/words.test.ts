import { FluentResource } from "@fluent/bundle";
import { h, type VNode } from "preact";
import { expect, test } from "vitest";
import { addWords, bestLanguage, rich } from "./words";

test("the language is the first that the reader wants and we have", () => {
  expect(bestLanguage(["de", "es-MX", "ru"])).toBe("es");
  expect(bestLanguage(["zh-CN"])).toBe("zh-Hans");
  expect(bestLanguage(["", "de"])).toBe("en");
});

test("a message's tags become elements, and a value's stay text", () => {
  addWords(new FluentResource("greeting = <link>Follow { $name }</link> now"));
  const name = "<b>x</b></link>";
  const [, link, after] = rich("greeting", { name }, { link: h("a", { href: "/x" }) });
  expect((link as VNode).props).toEqual({ href: "/x", children: `Follow ${name}` });
  expect(after).toBe(" now");
});
