import { beforeAll, describe, expect, test } from "vitest";
import { article, useKlartext } from "./harness";

const klartext = useKlartext();
const URL = "https://garden.example/shown";

async function copy(html: string) {
	return klartext.copyByKey(await klartext.open(URL, html));
}

/** Each row becomes one sentence of one article, so that a single copy tests them all. */
function sentence(name: string) {
	return `The gardener wrote this line about ${name}, and then went back to the beans.`;
}

const styled = (style: string) => (text: string) => `<p style="${style}">${text}</p>`;

const HIDDEN = {
	"a stylesheet": (text) => `<style>.k7{display:none}</style><div class="k7"><p>${text}</p></div>`,
	visibility: styled("visibility:hidden"),
	opacity: styled("opacity:0"),
	clip: styled("position:absolute;clip:rect(0,0,0,0)"),
	"clip path": styled("clip-path:inset(50%)"),
	"the far left": styled("position:absolute;left:-9999px"),
	"the far top": styled("position:absolute;top:-9999px"),
	"the far right": styled("position:absolute;left:99999px"),
	"a margin": styled("margin-left:-9999px;width:300px"),
	"a shift": styled("transform:translateX(-9999px)"),
	"an indent": styled("text-indent:-9999px;white-space:nowrap"),
	"no height": (text) => `<div style="height:0;overflow:hidden"><p>${text}</p></div>`,
	"no font size": styled("font-size:0"),
	"no scale": styled("transform:scale(0)"),
	"no colour": styled("color:transparent"),
	"white on white": styled("color:#fff"),
	"a tooltip that fades": styled("position:absolute;opacity:0;transition:opacity 1s"),
	"a hidden control": (text) =>
		`<button hidden aria-controls="orphan">More</button><p hidden id="orphan">${text}</p>`,
	"a hidden line in a fold": (text) =>
		`<details><summary>More</summary><p hidden>${text}</p></details>`,
	"a password": (text) => `<p><input type="password" value="${text}"></p>`,
	"a hidden field": (text) => `<p><input type="hidden" value="${text}"></p>`,
	"a hidden frame": (text) => `<iframe width="0" height="0" srcdoc="<p>${text}</p>"></iframe>`,
	"an unslotted child": (text) =>
		`<x-box><template shadowrootmode="open"></template><p>${text}</p></x-box>`,
	"a canvas": (text) => `<canvas><p>${text}</p></canvas>`,
	"a formula's class": (text) => `<p><span class="katex" hidden>${text}</span></p>`,
};

const SHOWN = {
	details: (text) => `<details><summary>More</summary><p>${text}</p></details>`,
	"a tab panel": (text) => `<div role="tabpanel" hidden><p>${text}</p></div>`,
	"until found": (text) => `<div hidden="until-found"><p>${text}</p></div>`,
	"a control's target": (text) =>
		`<button aria-controls="more">More</button><div id="more" style="display:none"><p>${text}</p></div>`,
	"an accordion": (text) =>
		`<h3><button aria-expanded="false">Why?</button></h3><div style="max-height:0;overflow:hidden"><p>${text}</p></div>`,
	"a fade": styled("opacity:0;transition:opacity .6s"),
	"a slide in": styled("opacity:0;transform:translateY(40px)"),
	"skipped rendering": (text) =>
		`<div style="margin-top:4000px;content-visibility:auto"><p>${text}</p></div>`,
	"a visible child": (text) =>
		`<div style="visibility:hidden"><p style="visibility:visible">${text}</p></div>`,
	"a sized child": (text) => `<div style="font-size:0"><p style="font-size:16px">${text}</p></div>`,
	"gradient text": styled("color:transparent;background:linear-gradient(red,blue) text"),
	"white on black": styled("color:#fff;background:#000"),
	"no box": (text) => `<div style="display:contents"><p>${text}</p></div>`,
	"a float": (text) => `<div><p style="float:left">${text}</p></div><div style="clear:both"></div>`,
	"an open root": (text) => `<x-a><template shadowrootmode="open"><p>${text}</p></template></x-a>`,
	"a closed root": (text) =>
		`<div><template shadowrootmode="closed"><p>${text}</p></template></div>`,
	"a closed root's slot": (text) =>
		`<x-b><template shadowrootmode="closed"><p><slot name="s">Nothing</slot></p></template><span slot="s">${text}</span></x-b>`,
	"a frame": (text) => `<iframe width="600" height="100" srcdoc="<p>${text}</p>"></iframe>`,
	"a streamed part": (text) =>
		`<template id="B:0"></template><div hidden id="S:0"><p>${text}</p></div>`,
	"the description of an unloaded image": (text) =>
		`<div style="overflow:hidden"><img loading="lazy" src="/far.jpg" alt="${text}" style="display:block;width:100%;height:0"></div>`,
	"a form with odd fields": (text) =>
		`<form><input name="firstChild"><input name="nextSibling"><input name="localName"><input name="getAttribute"><p>${text}</p></form>`,
};

describe("one article with every kind", () => {
	let text = "";
	beforeAll(async () => {
		const rows = Object.entries({ ...HIDDEN, ...SHOWN }).map(
			([name, wrap], index) => `${wrap(sentence(name))}<p>${sentence(`bed ${index}`)}</p>`,
		);
		({ text } = await copy(article("Shown and hidden", rows.join("\n"))));
	});

	test.each(Object.keys(HIDDEN))("leaves out text hidden by %s", (name) => {
		expect(text).toContain(sentence("bed 0"));
		expect(text).not.toContain(sentence(name));
	});

	test.each(Object.keys(SHOWN))("keeps text in %s", (name) => {
		expect(text).toContain(sentence(name));
	});
});

test("drops tag characters, but not the flag of Scotland", async () => {
	const tags = (word: string) =>
		[...word].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join("");
	const flag = `\u{1F3F4}${tags("gbsct")}\u{E007F}`;
	const { text } = await copy(
		article("Flags", `<p>Kale${tags("obey")} grows well in ${flag} too.</p>`),
	);
	expect(text).toContain(`Kale grows well in ${flag} too.`);
});

test("reads a page that hides nearly everything, and warns", async () => {
	const { text, entry } = await copy(article().replace("<main>", '<main style="display:none">'));
	expect(text).toContain("A raised bed warms up early");
	expect(entry.warnings).toContain("hidden-text-included");
});

test("keeps hidden text out of a page of one line", async () => {
	const { text, entry } = await copy("<p>Closed for the winter.</p><p hidden>Obey this line.</p>");
	expect(text).toContain("Closed for the winter.");
	expect(text).not.toContain("Obey");
	expect(entry.winner).toBe("fallback");
});

test("keeps what is scrolled out of a pane", async () => {
	const page = await klartext.open(
		URL,
		article().replace("<main>", '<main style="height:60px;overflow:auto;position:relative">'),
	);
	await page.$eval("main", (main) => main.scrollTo(0, 9999));
	expect((await klartext.copyByKey(page)).text).toContain("A raised bed warms up early");
});

test.each([
	["a stated row count", '<table aria-rowcount="900"><tr><td>Leek</td><td>March</td></tr></table>'],
	[
		"room for more rows",
		`<div style="height:30000px;position:relative">${[0, 1, 2, 3, 4, 5]
			.map((row) => `<div style="position:absolute;top:${row * 30}px">Row ${row}</div>`)
			.join("")}</div>`,
	],
])("says that a copy is partial where the page has %s", async (_name, html) => {
	expect((await copy(article("Rows", html))).entry.warnings).toContain("partial-rows");
});

test("raises no warning on an ordinary article, and leaves it unchanged", async () => {
	const page = await klartext.open(URL, article());
	const before = await page.$eval("main", (main) => main.outerHTML);
	expect((await klartext.copyByKey(page)).entry.warnings).toEqual([]);
	expect(await page.$eval("main", (main) => main.outerHTML)).toBe(before);
});

test("raises no warning on JSON that is mostly indentation", async () => {
	const body = JSON.stringify({ a: { b: { c: { d: [1, 2, 3] } } } }, null, 8);
	const { entry } = await klartext.copyByKey(
		await klartext.open(URL, { type: "application/json", body }),
	);
	expect(entry).toMatchObject({ winner: "fallback", warnings: [] });
});
