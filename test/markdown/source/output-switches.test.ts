import fc from "fast-check";
import { expect, test } from "vitest";
import { dropImages, dropLinkAddresses } from "../../../lib/markdown/source/output-switches";
import { SEEDED, tangledMarkdown } from "./rendered";

const IMAGE = "![Beans](https://a.example/b_(1).png)";
const link = (text: string) => `[${text}](https://a.example/b_(1))`;

test.each([
	[`One\n\n${IMAGE}\n\nTwo`, "One\n\nTwo"],
	[`${IMAGE}\n\nOne\n\n${IMAGE}\n\n${IMAGE}`, "One"],
	[`One ${IMAGE} two ${IMAGE}.`, "One two."],
	[`One\n\n${link(IMAGE)}\n\nTwo`, "One\n\nTwo"],
	[link(`${IMAGE} Docs`), link("Docs")],
	[`**${IMAGE} Note** and **this ${IMAGE}**`, "**Note** and **this**"],
	[`- One\n- ${IMAGE}\n- Two`, "- One\n- Two"],
	[`- ${IMAGE}\n\n  Caption\n- Two`, "- Caption\n- Two"],
	[`> One\n>\n> ${IMAGE}\n>\n> Two`, "> One\n>\n> Two"],
	[`## ${IMAGE}\n\nOne`, "One"],
	[`| ${IMAGE} | b |\n| --- | --- |`, "| | b |\n| --- | --- |"],
	[`${IMAGE} 1. Place`, "1\\. Place"],
	[`${IMAGE}\\\nCaption`, "Caption"],
	[`[^1]: See ${IMAGE} here\n\n    And ${IMAGE} here`, "[^1]: See here\n\n    And here"],
])("drops the images of %j", (markdown, expected) => {
	expect(dropImages(markdown)).toBe(expected);
});

test.each([
	[`See ${link("the **plan**")}.`, "See the **plan**."],
	[link(IMAGE), IMAGE],
	[link("see [1]"), "see [1]"],
	[`- ${link("1. Soil")}`, "- 1\\. Soil"],
	[link("# 1"), "\\# 1"],
	[`## ${link("1. Soil")}`, "## 1. Soil"],
	[`${link("a\\]")}(b)`, "a\\]\\(b)"],
	[`<${link("script")}>`, "\\<script>"],
	[link("https://b.example/\\<b>"), "https\\://b.example/\\<b>"],
	[link("`https://b.example/`"), "`https://b.example/`"],
	[`&#x${link("E0041;")}`, "\\&#xE0041;"],
	[`From $5 ${link("here")} to $10`, "From $5 here to $10"],
	[`[^1]: ${link("Source")}\n\n    ${link("More")}`, "[^1]: Source\n\n    More"],
	[`| ${link("a")} |\n| --- |\n| ${link("-")} |`, "| a |\n| --- |\n| - |"],
	[`<https://a.example/> and [^1] ${link("b")}`, "<https://a.example/> and [^1] b"],
])("drops the link addresses of %j", (markdown, expected) => {
	expect(dropLinkAddresses(markdown)).toBe(expected);
});

test.each([
	"`![a](b) [c](d)`",
	"```md\n![a](b)\n\n\n[c](d)\n```",
	"- Item\n\n  ````\n  ```\n  ![a](b) [c](d)\n  ````",
	"$n![a](b) + [c](d)$",
	"$$\nn![a](b)\n- [c](d)\n$$",
	"> $$\n> n![a](b) + [c](d)\n> $$",
	"\\![a]\\(b)",
])("leaves code and math alone in %j", (markdown) => {
	expect(dropLinkAddresses(dropImages(`${markdown}\n\n${IMAGE}\n\n${link("End")}`))).toBe(
		`${markdown}\n\nEnd`,
	);
});

test("keeps a fence exactly, whatever follows it", () => {
	const fence = "```\n![a](b)\n\n\n[c](d)  \n```";
	const keepsFence = (rest: string) =>
		dropLinkAddresses(dropImages(`${fence}\n${rest}`)).startsWith(fence);
	fc.assert(fc.property(tangledMarkdown, keepsFence), SEEDED);
});

test("handles 10,000 linked items", () => {
	const items = Array.from({ length: 10_000 }, (_, index) => `Bed ${index}`);
	const markdown = items.map((item) => `- ${IMAGE} ${link(item)}`).join("\n");
	expect(dropLinkAddresses(dropImages(markdown))).toBe(items.map((item) => `- ${item}`).join("\n"));
});
