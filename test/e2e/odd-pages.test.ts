import { describe, expect, test } from "vitest";
import { article, PARAGRAPHS, type Reply, useKlartext } from "./harness";

const klartext = useKlartext();
const ADDRESS = "https://garden.example/notes";

async function copy(reply: string | Reply) {
	const { text, entry } = await klartext.copyByKey(await klartext.open(ADDRESS, reply));
	expect(entry.failure).toBeUndefined();
	expect(Object.values(entry.attempts).map(({ reason }) => reason)).not.toContain("threw");
	expect(entry.warnings).not.toContain("step-failed");
	return text;
}

const withoutQuality = (text: string) => text.replace(/^(?:quality|source): .*\n/gm, "");

describe("a page that is hard on scripts is copied like any other", () => {
	const TABLE = "<table><tr><th>Crop<th>Litres<tr><td>Beans<td>25</table>";
	const inArticle = (html: string) => article().replace("</p>", () => `</p>${html}`);
	const policy = (value: string) => ({ "content-security-policy": value });
	const overrides = `<script>
		const broken = () => { throw new Error("Overridden"); };
		Node.prototype.cloneNode = Element.prototype.querySelectorAll = window.getComputedStyle = broken;
		Array.prototype.map = JSON.stringify = broken;
		Object.prototype.toJSON = broken;
		Object.defineProperty(Node.prototype, "textContent", { get: () => "Forged" });
	</script>`;
	const names =
		`body head title documentElement contentType baseURI URL location childNodes children
		firstChild nextSibling parentNode nodeType nodeName tagName localName attributes getAttribute
		querySelector querySelectorAll createElement implementation defaultView shadowRoot textContent
		getSelection chrome browser performance`.split(/\s+/);
	const images = names.map((name) => `<img hidden name="${name}" id="${name}">`).join("");
	const fields = names.map((name) => `<input type="hidden" name="${name}">`).join("");

	test.each<[string, Reply]>([
		["a strict CSP", { body: inArticle(TABLE), headers: policy("default-src 'none'") }],
		["a sandbox", { body: inArticle(TABLE), headers: policy("sandbox") }],
		[
			"Trusted Types",
			{
				body: inArticle(TABLE),
				headers: policy("require-trusted-types-for 'script'; trusted-types 'none'"),
			},
		],
		["overridden prototypes", { body: inArticle(TABLE + overrides) }],
		[
			"elements named like DOM properties",
			{ body: inArticle(`<form>${fields}${TABLE}</form>${images}`) },
		],
	])("%s", async (_, reply) => {
		const plain = await copy(inArticle(TABLE));
		expect(plain).toContain("| Beans | 25 |");
		expect(withoutQuality(await copy(reply))).toBe(withoutQuality(plain));
	});
});

describe("a document that is no ordinary page", () => {
	test.each([
		["text/plain", "Sow *thinly*:\n    beans <2 cm>", "Sow *thinly*:\n    beans <2 cm>\n```"],
		["application/json", '{"crop": "<b>beans</b>"}', '```json\n{"crop": "<b>beans</b>"}\n```'],
		[
			"application/xml",
			'<bed n="2"><crop>beans</crop></bed>',
			'<bed n="2"><crop>beans</crop></bed>',
		],
		[
			"image/svg+xml",
			'<svg xmlns="http://www.w3.org/2000/svg"><text y="20">Bed plan</text></svg>',
			"Bed plan",
		],
		[
			"application/xhtml+xml",
			'<html xmlns="http://www.w3.org/1999/xhtml"><body><p>Sow <em>thinly</em>.</p></body></html>',
			"Sow *thinly*.",
		],
	])("%s", async (type, body, expected) => {
		expect(await copy({ type, body })).toContain(expected);
	});

	test("a frameset", async () => {
		klartext.server.route("https://garden.example/menu", '<a href="/">Home</a>');
		klartext.server.route("https://garden.example/text", article());
		const frames = '<frameset cols="20%,*"><frame src="/menu"><frame src="/text"></frameset>';
		expect(await copy(frames)).toContain(PARAGRAPHS.join("\n\n"));
	});
});

describe("another spelling of a page gives the same copy", () => {
	const clean = article("Gießen für Anfänger", "<ul><li>Möhren</li><li>Kürbis, 2 m²</li></ul>");
	const declaring = (charset: string) => clean.replace("utf-8", charset);
	const utf16 = Buffer.from(`\uFEFF${clean}`, "utf16le");

	test.each<[string, Reply]>([
		[
			"ISO-8859-1, by <meta>",
			{ type: "text/html", body: Buffer.from(declaring("latin1"), "latin1") },
		],
		[
			"Windows-1252, by header",
			{ type: "text/html; charset=windows-1252", body: Buffer.from(clean, "latin1") },
		],
		["UTF-8 with a BOM", { type: "text/html", body: `\uFEFF${declaring("latin1")}` }],
		["UTF-16 with a BOM", { type: "text/html", body: utf16 }],
		["CRLF", { body: clean.replaceAll("\n", "\r\n") }],
		["upper-case tags", { body: clean.replace(/<\/?\w+/g, (tag) => tag.toUpperCase()) }],
		["unclosed tags", { body: clean.replace(/<\/(?:p|li|body|html)>/g, "") }],
	])("%s", async (_, reply) => {
		const expected = await copy(clean);
		expect(expected).toContain("# Gießen für Anfänger\n");
		expect(await copy(reply)).toBe(expected);
	});
});
