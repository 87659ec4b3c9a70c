import { isSamePath } from "./declared";
import { type Line, linesFrom } from "./lines";

// Chosen on two thirds of the WCXB domains; a wider window brings more wrong values than right.
const LINES_BEFORE = 4;
const LINES_AFTER = 30;
const PROSE_CHARACTERS = 200;
const PROSE_LINES = 3;

const MAX_MARKED = 40;
/** A larger element is a section of the page, not a teaser. */
const MAX_TEASER_ELEMENTS = 60;
const MIN_TEASER_WORDS = 4;
const FOREIGN_TAG = /^(?:nav|blockquote|figcaption|dialog)$/;
const FOREIGN_NAME =
	/comment(?!ary)|kommentar|related|recommend|testimonial|reviews?\b|reviewer|breadcrumb|popular|trending|quote|carousel|slide|swiper|cookie|latest|recent/i;
/** On a wrapper, these classes tell what it has or how it is filed, not what it is. */
const STATE_CLASS = /(?<!\S)(?:has|with|no|tag|category)-\S+/g;

/** The part of the page that speaks for its title, as opposed to teasers, comments and menus. */
export class Surroundings {
	private readonly foreign = new Map<Element, boolean>();
	private nearLines: Line[][] | undefined;

	constructor(
		private readonly snapshot: Document,
		private readonly heading: Element | undefined,
		private readonly url: URL | undefined,
	) {}

	/** The short lines below the title, then those above it, each in reading order. */
	get near(): Line[][] {
		const { heading } = this;
		this.nearLines ??= heading
			? [
					this.shortLines(linesFrom(heading, "forward"), LINES_AFTER),
					this.shortLines(linesFrom(heading, "back"), LINES_BEFORE).reverse(),
				]
			: [];
		return this.nearLines;
	}

	/** The elements anywhere in the body that match and are not foreign. */
	*marked(selector: string): Generator<Element> {
		const elements = this.snapshot.body.querySelectorAll(selector);
		for (let index = 0; index < Math.min(elements.length, MAX_MARKED); index++) {
			const element = elements[index];
			if (element && !this.isForeign(element)) yield element;
		}
	}

	/** Whether an element is so large that its class says nothing about the text in it. */
	holdsTitle(element: Element): boolean {
		return element.localName === "body" || element.contains(this.heading ?? null);
	}

	isForeign(element: Element): boolean {
		let verdict = this.foreign.get(element);
		if (verdict === undefined) {
			const parent = element.parentElement;
			verdict =
				parent !== null &&
				!this.holdsTitle(element) &&
				(this.isForeign(parent) || isNamedForeign(element) || this.isTeaser(element));
			this.foreign.set(element, verdict);
		}
		return verdict;
	}

	private isTeaser(box: Element): boolean {
		if (!box.firstElementChild || box.getElementsByTagName("*")[MAX_TEASER_ELEMENTS]) return false;
		const title = box.querySelector("h2, h3, h4");
		const link = title?.querySelector("a[href]") ?? title?.closest("a[href]");
		if (!link || link.textContent.trim().split(/\s+/).length < MIN_TEASER_WORDS) return false;
		return (
			!isSamePath(link.getAttribute("href") ?? "", this.url) &&
			!link.textContent.includes(this.heading?.textContent.trim() ?? "\0")
		);
	}

	private shortLines(lines: Iterable<Line>, limit: number): Line[] {
		const short: Line[] = [];
		let [count, prose] = [0, 0];
		for (const line of lines) {
			if (++count > limit) break;
			if (line.text.length > PROSE_CHARACTERS) {
				if (++prose === PROSE_LINES) break;
			} else short.push(line);
		}
		return short;
	}
}

function isNamedForeign(element: Element): boolean {
	const names = `${element.getAttribute("class")} ${element.id} ${element.getAttribute("itemprop")}`;
	return FOREIGN_TAG.test(element.localName) || FOREIGN_NAME.test(names.replace(STATE_CLASS, ""));
}
