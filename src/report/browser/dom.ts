import { unpack } from "../packing.ts";
import { visible } from "../wording.ts";

type Child = Node | string;

/** Strings become text nodes, never markup: all of the page is built through here. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: Child[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** The data that `page.ts` put into the element of this id. */
export const embeddedData = (id: string): unknown =>
  JSON.parse(document.getElementById(id)!.textContent, (_, value: unknown) =>
    typeof value === "string" ? visible(value) : unpack(value),
  );

export function saveSvg(picture: Element, name: string): void {
  const file = new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
  const stem = name.replace(/[^\p{L}\p{N}.]+/gu, "-").replace(/^[-.]+|-$/g, "");
  html("a", { href: URL.createObjectURL(file), download: `${stem.slice(-100).toLowerCase()}.svg` }).click();
}
