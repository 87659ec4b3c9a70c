import { comparable } from "./clean-text";
import type { Declared } from "./declared";
import { textOf } from "./json-ld";
import { type Line, linesIn } from "./lines";
import type { Site } from "./site";
import { withoutSiteName } from "./without-site-name";

export interface Title {
	text: string | undefined;
	/** The heading that opens the content. The byline is near it. */
	heading: Element | undefined;
}

interface Heading {
	element: Element;
	text: string;
	/** How well it agrees with a declared title, from 0 to 1. */
	agreement: number;
}

const MAX_HEADINGS = 12;
const MAX_DECLARED_TITLES = 8;
const MAX_HEADING_CHARACTERS = 300;
/** Below this, an `<h1>` is a slogan or a section's name more often than the title. */
const MIN_AGREEMENT = 0.3;
const MIN_LOWER_HEADING_AGREEMENT = 0.9;
const PERMALINK_SIGN = /^[#¶§🔗]$/u;

/** The heading as it is shown, where a declared title bears it out; else the declared title. */
export function readTitle(snapshot: Document, declared: Declared, site: Site): Title {
	const { tags, posts, documentTitle } = declared;
	const written = [
		...posts.flatMap((post) => textOf(post.headline) ?? []),
		...tags.all("og:title", "twitter:title", "dc.title", "dcterms.title"),
		documentTitle,
	].filter(Boolean);
	const stripped = [...new Set(written)]
		.slice(0, MAX_DECLARED_TITLES)
		.map((title) => withoutSiteName(title, site));
	const titles = stripped.filter((title) => !site.isName(title));

	const rate = (selector: string): Heading[] =>
		Array.from(snapshot.querySelectorAll(selector))
			.slice(0, MAX_HEADINGS)
			.map((element) => rateHeading(element, titles, site))
			.filter(({ text }) => text && text.length <= MAX_HEADING_CHARACTERS && !site.isName(text))
			.sort((a, b) => b.agreement - a.agreement);
	const top = rate("h1");
	const confirmed =
		top.find(({ agreement }) => agreement >= MIN_AGREEMENT) ??
		rate("h2, h3").find(({ agreement }) => agreement >= MIN_LOWER_HEADING_AGREEMENT);
	const heading =
		confirmed ??
		top.find(({ element }) => !element.closest("nav, aside, footer, dialog, [role=dialog]"));
	return {
		text:
			tags.first("citation_title") ?? confirmed?.text ?? titles[0] ?? heading?.text ?? stripped[0],
		heading: heading?.element,
	};
}

function rateHeading(element: Element, titles: string[], site: Site): Heading {
	const lines = [...linesIn(element)];
	const whole = shownText(lines);
	// Badges, counts and subtitles have elements of their own inside the heading.
	const parts = [...lines, ...lines.flatMap((line) => line.pieces)].map((part) => part.text);
	const keys = titles.map(comparable);
	const exact = [whole, ...parts].find((text) => keys.includes(comparable(text)));
	if (exact) return { element, text: exact, agreement: 1 };
	const text = whole;
	return {
		element,
		text,
		agreement: Math.max(0, ...titles.map((title) => sharedWords(text, title))),
	};
}

function shownText(lines: Line[]): string {
	let text = lines.map((line) => line.text).join(" ");
	const pieces = lines.flatMap((line) => line.pieces);
	const isControl = (piece: Line["pieces"][number]): boolean =>
		piece.element.closest("button") !== null ||
		(PERMALINK_SIGN.test(piece.text) && piece.element.closest("a") !== null);
	const [first, last] = [pieces[0], pieces.at(-1)];
	if (last && last !== first && isControl(last)) text = text.slice(0, -last.text.length);
	if (first && last !== first && isControl(first)) text = text.slice(first.text.length);
	return text.trim();
}

/** The Dice coefficient of the two sets of words. */
function sharedWords(a: string, b: string): number {
	const [first, second] = [wordsOf(a), wordsOf(b)];
	const shared = [...first].filter((word) => second.has(word)).length;
	return (2 * shared) / (first.size + second.size || 1);
}

function wordsOf(text: string): Set<string> {
	return new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));
}
