import { type Shape, summer } from "../blocks/shape";
import { at, type Kept } from "../outline/outline";

/** One contribution to a thread. */
export interface Post {
	box: number;
	/** The blocks that say who wrote it and when. */
	byline: number[];
}

const AUTHOR_NAME =
	/author|user-?_?(?:name|link|details|info)|[a-z]user\b|\buser\b|poster|member-?name|nick|byline|creator|commenter/i;
const PROFILE =
	/\/(?:u|users?|members?|profiles?|people|authors?)[/.?]|\/[~@]\w|memberlist\.php|action=profile/i;
const DATE_NAME = /date|time|\bage\b|\bago\b|posted|created/i;
const DATE_TEXT =
	/\b(?:19|20)\d\d\b|\d:\d\d|\d[./-]\d\d?[./-]\d|\bago\b|\bvor \d|\bil y a \d|\bhace \d/;
/** A profile says when its owner joined, which is not when the post was written. */
const PROFILE_DATE = /join|regist|since|\bseit\b|beitritt/i;
const LONGEST_BYLINE = 150;

function namesAround({ blocks, boxes }: Shape, index: number): string {
	const block = at(blocks, index);
	const box = at(boxes, block.box);
	const parent = boxes[box.parent];
	const outer = parent && parent.end - parent.first <= 2 ? parent.className : "";
	return `${block.hints} ${box.className} ${box.labels} ${outer}`;
}

/** For each block: 1 where it names an author, 2 where it gives a date, 3 for both. */
function bylineParts(shape: Shape): Uint8Array {
	return Uint8Array.from(shape.blocks, ({ text, href, hasTime }, index) => {
		if (!text || text.length > LONGEST_BYLINE) return 0;
		const names = namesAround(shape, index);
		const isDate =
			(hasTime ||
				(/\d/.test(text) &&
					(DATE_NAME.test(names) || (text.length < 80 && DATE_TEXT.test(text))))) &&
			!PROFILE_DATE.test(`${text} ${names} ${shape.blocks[index - 1]?.text.slice(0, 12)}`);
		const isAuthor = text.length > 1 && (PROFILE.test(href) || AUTHOR_NAME.test(names));
		return +isAuthor + 2 * +isDate;
	});
}

function isQuoted({ blocks, boxes }: Shape, index: number): boolean {
	for (let box = at(blocks, index).box; box > 0; box = at(boxes, box).parent) {
		if (at(boxes, box).tag === "blockquote") return true;
	}
	return false;
}

/** The posts that the kept text belongs to, in order. None where the page is no thread. */
export function findPosts(kept: Kept, shape: Shape): Post[] {
	const { boxes, blocks, boxKind, words } = shape;
	const parts = bylineParts(shape);
	const authors = summer(parts.length, (index) => at(parts, index) & 1);
	const dates = summer(parts.length, (index) => at(parts, index) >> 1);
	if (authors(0, parts.length) < 2) return [];

	// Text belongs to the smallest box around it that also has an author and, if any has, a date.
	const needsDate = dates(0, parts.length) >= 2;
	const owner = new Int32Array(boxes.length);
	boxes.forEach(({ first, end, parent, tag }, index) => {
		const isSigned = authors(first, end) > 0 && (!needsDate || dates(first, end) > 0);
		owner[index] = isSigned && tag !== "blockquote" ? index : (owner[parent] ?? 0);
	});
	const owners = new Set<number>();
	blocks.forEach((block, index) => {
		if (kept[index] && !parts[index] && at(words, index) >= 4) owners.add(at(owner, block.box));
	});
	owners.delete(0);

	const kinds = new Map<number, number>();
	for (const box of owners) kinds.set(at(boxKind, box), (kinds.get(at(boxKind, box)) ?? 0) + 1);
	if (![...kinds.values()].some((count) => count >= 2)) return [];

	const firstWith = (part: number, box: number): number[] => {
		const { first, end } = at(boxes, box);
		let quoted: number[] = [];
		for (let index = first; index < end; index++) {
			if (!(at(parts, index) & part)) continue;
			if (!isQuoted(shape, index)) return [index];
			if (quoted.length === 0) quoted = [index];
		}
		return quoted;
	};
	return [...owners]
		.sort((a, b) => a - b)
		.map((box) => ({ box, byline: [...firstWith(1, box), ...firstWith(2, box)] }));
}
