// @vitest-environment jsdom
import { describe, expect, test } from "vitest";
import { writeMarkdown } from "../../lib/markdown/write-markdown";
import { normalised, parse, renderGfm, testConversions } from "./convert";

describe("escapes", () => {
	testConversions({
		"what cannot be markup is left alone": [
			"<p>2 * 3, a_b_c, [sic], C:\\plots, AT&amp;T, a &lt; b, ~5 to ~10, $5 or $6, #1, wow! a|b, Name*</p>",
			"2 * 3, a_b_c, [sic], C:\\plots, AT&T, a < b, ~5 to ~10, $5 or $6, #1, wow! a|b, Name*",
		],
		"what would be markup is escaped": [
			"<p>2*3*4 __init__ Vec&lt;T&gt; [a](b) &amp;copy; `x`</p>",
			"2\\*3\\*4 \\_\\_init\\_\\_ Vec\\<T> [a]\\(b) \\&copy; \\`x\\`",
		],
		"line starts": [
			"<p>1) one<br># two<br>- three<br>===</p>",
			"1\\) one  \n\\# two  \n\\- three  \n\\===",
		],
		"a bare address in emphasis": [
			"<p><b>www.a.example</b>. <i>www.b.example</i>**</p>",
			"**www.a.example**. *www\\.b.example*\\*\\*",
		],
		"a tag split over elements": ["<p>&lt;<span>img src=x</span>&gt;</p>", "\\<img src=x>"],
		"a bare address does not swallow an escape": [
			"<p>https://a.example/&lt;b&gt; https://a.example/x_y</p>",
			"https\\://a.example/\\<b> https://a.example/x_y",
		],
		"joiners and direction marks stay, soft hyphens go": [
			"<p>می&zwnj;شود&rlm; Gar&shy;ten&nbsp;bau</p>",
			"می\u200cشود\u200f Garten bau",
		],
	});
});

describe("inline styles", () => {
	testConversions({
		"punctuation before a letter": ["<p><b>Note:</b>text</p>", "<strong>Note:</strong>text"],
		Japanese: [
			"<p>これは<b>重要</b>で、<b>「注意」</b>です</p>",
			"これは**重要**で、<strong>「注意」</strong>です",
		],
		"neighbours merge, and empty or doubled tags vanish": [
			"<p><b>a</b><b><strong>b</strong></b><i> </i>c <s>d</s></p>",
			"**ab** c ~~d~~",
		],
		"emphasis around blocks": ["<b><p>One</p><p>Two</p></b>", "**One**\n\n**Two**"],
		"sub- and superscript, quotation and ruby": [
			"<p>H<sub>2</sub>O, m<sup>2</sup>, <q>so</q> <ruby>漢<rp>(</rp><rt>kan</rt><rp>)</rp></ruby></p>",
			"H<sub>2</sub>O, m<sup>2</sup>, “so” 漢(kan)",
		],
		"code with backticks, a link and keys": [
			'<p><code>`a`</code> <code><a href="/b">b</a></code> <kbd>Ctrl</kbd>+<kbd>C</kbd></p>',
			"`` `a` `` [`b`](https://garden.example/b) `Ctrl`+`C`",
		],
		"styles of word processors": [
			'<b style="font-weight:normal"><p><span style="font-weight:700">Sow</span> <span style="font-style:italic">now</span></p></b>',
			"**Sow** *now*",
		],
	});
});

describe("links", () => {
	testConversions({
		"a script is no link": [
			'<p><a href=" java\nscript:go()">Go</a> <a href="data:text/html,x">on</a> <a href="#">now</a></p>',
			"Go on now",
		],
		"spaces, parentheses and credentials": [
			'<a href="https://me:secret@a.example/a b(c">x</a> <a href="/w_(y)">y</a>',
			"[x](https://a.example/a%20b\\(c) [y](https://garden.example/w_(y))",
		],
		"an address as its own label": [
			'<a href="https://a.example/x">https://a.example/x</a>',
			"<https://a.example/x>",
		],
		"an exclamation mark makes no image": [
			'Look!<a href="/a">[1]</a>',
			"Look\\![\\[1\\]](https://garden.example/a)",
		],
		"a card is linked once": [
			'<a href="/a"><img src="/i.png" alt=""><h3>Knots</h3><p>Five of them</p></a>',
			"![](https://garden.example/i.png)\n\n### [Knots](https://garden.example/a)\n\nFive of them",
		],
		"links that touch stay two words": [
			'<a href="/a">One</a><a href="/b">Two</a>',
			"[One](https://garden.example/a) [Two](https://garden.example/b)",
		],
	});
});

describe("blocks", () => {
	testConversions({
		"inline tags laid out as blocks": [
			'<span data-kt-display="block">One</span><span data-kt-display="block">Two</span>',
			"One\n\nTwo",
		],
		"a block laid out inline": [
			'<div>Ask <div data-kt-display="inline">Plot Nine</div>, then sow</div>',
			"Ask Plot Nine, then sow",
		],
		"a floated initial": ['<p><span data-kt-display="block">T</span>he beds</p>', "The beds"],
		"scripts in scripts": ["<p>a<sup>b<sup>c</sup></sup></p>", "a<sup>b<sup>c</sup></sup>"],
		"a heading in a summary": ["<details><summary><h3>Why</h3></summary></details>", "### Why"],
		"two breaks are a paragraph": ["One<br><br>Two<br>", "One\n\nTwo"],
		"a heading stays on one line": [
			"<h2><b>One</b><br>two<div>three</div></h2><h3> </h3>",
			"## One two three",
		],
		"line breaks that a stylesheet keeps": [
			'<div data-kt-pre="text">One\ntwo\n\nthree</div>',
			"One  \ntwo\n\nthree",
		],
		"kept line breaks between inline elements": [
			'<div data-kt-pre="text"><b>One</b>\n<i>two</i></div>',
			"**One**  \n*two*",
		],
		"nested quotes": [
			"<blockquote><p>One</p><blockquote>Two</blockquote></blockquote>",
			"> One\n>\n> > Two",
		],
		"definitions and summaries": [
			"<dl><dt>Warp</dt><dd>Taut</dd></dl><details><summary>Weft</summary>Loose</details>",
			"**Warp**\n\nTaut\n\n**Weft**\n\nLoose",
		],
	});
});

test("leaves the subtree as it was", () => {
	const { body, notes } = normalised("<ul><li> a <b>b</b></li></ul><table><tr><td>c<td>d</table>");
	const before = body.innerHTML;
	writeMarkdown(body, notes);
	expect(body.innerHTML).toBe(before);
});

test.each(["blockquote", "ul li", "b", "div"])("writes content 1,000 levels deep in %s", (tags) => {
	const body = document.createElement("div");
	let inner: Node = document.createTextNode("bottom");
	for (let level = 0; level < 1000; level++) {
		const outer = document.createElement(tags.split(" ").at((level + 1) % 2) ?? tags);
		outer.append(inner);
		inner = outer;
	}
	body.append(inner);
	expect(parse(renderGfm(writeMarkdown(body, new Map()))).body.textContent).toContain("bottom");
});
