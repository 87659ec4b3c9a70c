import { cleanText } from "./clean-text";
import type { Declared } from "./declared";
import { textOf } from "./json-ld";
import { type Line, linesIn } from "./lines";
import { findDate, parseDate } from "./parse-date";
import type { Surroundings } from "./surroundings";

const CITATION_TAGS = ["citation_publication_date", "citation_date", "citation_online_date"];
const PUBLISHED_TAGS = [
	"article:published_time",
	"og:published_time",
	"og:article:published_time",
	"article:published",
	"datepublished",
	"dc.date.issued",
	"dcterms.issued",
	"dc.date.created",
	"dcterms.created",
	"parsely-pub-date",
	"sailthru.date",
	"pubdate",
	"published",
	...["", "_", "-"].flatMap((mark) => [`publish${mark}date`, `published${mark}date`]),
];
/** These do not say which date they mean. */
const VAGUE_TAGS = ["dc.date", "dcterms.date", "date"];

const PUBLISHED_LABEL =
	/publish|posted|written|created|asked|veröffentlicht|erschienen|erstellt|publiziert/i;
const OTHER_LABEL =
	/updat|modif|edited|review|revis|last|joined|since|regist|until|deadline|expir|valid|ends|starts|retrieved|accessed|received|accepted|born|deliver|release|as of|aktualis|geändert|bearbeitet|zuletzt|\bstand\b|\bseit\b|\bbis\b|beigetreten/i;
const MAX_LABEL_WORDS = 4;

export function dateSources(
	declared: Declared,
	surroundings: Surroundings,
	language: string,
): Record<string, () => string | undefined> {
	const { tags, jsonLd, posts, url } = declared;
	const first = (values: (string | null | undefined)[]): string | undefined =>
		values.map((value) => parseDate(value ?? "", language)).find(Boolean);
	const marked = (selector: string): string | undefined => {
		for (const element of surroundings.marked(selector)) {
			if (surroundings.holdsTitle(element)) continue;
			const [line] = linesIn(element);
			const date = first([
				element.getAttribute("content"),
				element.getAttribute("datetime"),
				line?.text,
			]);
			if (date) return date;
		}
		return undefined;
	};
	return {
		citation: () => first(tags.all(...CITATION_TAGS)),
		post: () => first(posts.flatMap((post) => [post.datePublished, post.dateCreated].map(textOf))),
		meta: () => first(tags.all(...PUBLISHED_TAGS)),
		micro: () => marked("[itemprop~=datePublished], [itemprop~=dateCreated], time[pubdate]"),
		vague: () => first(tags.all(...VAGUE_TAGS)),
		shown: () =>
			surroundings.near.map((lines) => dateInLines(lines, surroundings, language)).find(Boolean),
		page: () => first(jsonLd.pages().map((page) => textOf(page.datePublished))),
		url: () => first([url?.pathname.match(/\/\d{4}\/\d\d\/\d\d\//)?.[0]]),
		box: () => {
			for (const element of surroundings.marked(
				"[class*=publish i], [class*=post i][class*=date i], [class*=entry-date], [class*=article i][class*=date i], [class~=date], article time",
			)) {
				if (surroundings.holdsTitle(element)) continue;
				const [line] = linesIn(element.localName == "time" ? element.parentElement! : element);
				const date = line && dateInLines([line], surroundings, language);
				if (date) return date;
			}
		},
	};
}

export function readPublished(
	declared: Declared,
	surroundings: Surroundings,
	language: string,
): string | undefined {
	for (const source of Object.values(dateSources(declared, surroundings, language))) {
		const date = source();
		if (date) return date;
	}
	return undefined;
}

function dateInLines(
	lines: Line[],
	surroundings: Surroundings,
	language: string,
): string | undefined {
	let previous = "";
	for (const line of lines) {
		let text = line.pieces
			.map((piece) => {
				const time = piece.element.closest("[datetime]");
				return parseDate(time?.getAttribute("datetime") ?? "") ?? piece.text;
			})
			.join(" ");
		for (let match = findDate(text, language); match; match = findDate(text, language)) {
			const before = text.slice(0, match.start).trim();
			const label = lastWords(
				/\p{L}/u.test(before)
					? before
					: previous.split(" ").length <= 3 && !/\d/.test(previous)
						? previous
						: "",
			);
			const after = text.slice(match.end);
			const element =
				line.pieces.find((piece) => /\d/.test(piece.text))?.element ?? line.pieces[0]?.element;
			const isProse =
				(before + after).split(" ").filter((word) => /^\p{Ll}{2}/u.test(word)).length > 5;
			if (
				element &&
				!surroundings.isForeign(element) &&
				(PUBLISHED_LABEL.test(label) || !isProse) &&
				!OTHER_LABEL.test(label)
			)
				return match.date;
			text = after;
		}
		previous = line.text;
	}
	return undefined;
}

function lastWords(text: string): string {
	return text.split(" ").slice(-MAX_LABEL_WORDS).join(" ");
}
