import { cleanText } from "./clean-text";
import { type Line, linesIn, type Piece } from "./lines";
import { isUserName, isWrittenLikeName, leadingNames } from "./names";
import { findDate } from "./parse-date";
import type { Surroundings } from "./surroundings";

const LABEL =
	/(?:^|[|•·—–/,] ?|- )(?:(?:(?:(?:this )?(?:post|article) (?:was |is )?)?(?:written|posted|published|words|story|article|text|created|started|submitted|asked|authored|geschrieben|verfasst|veröffentlicht|erstellt|ein (?:beitrag|artikel|kommentar|gastbeitrag)) )?(?:by|von)(?: ?:| |$)|(?:authors?|autor(?:in|en)?|text|thread starter)(?: ?:|$)|about the author:?$) ?/i;
/** Labels of people who did not write the text. */
const OTHER_LABEL =
	/(?:review(?:ed|er)|edited|editor|check(?:ed|er)|verified|approved|updated|translated|photos?|images?|illustrat\w+|sponsored|powered|presented|fotos?|bild|geprüft|übersetzt|bearbeitet)(?: by| von)? ?:?$/i;
const CONNECTOR = /^(?:,|,? ?(?:and|und|&))$/;

const PROFILE =
	'[rel~=author], [itemprop~=author], [class*=username i], a[href*="/author/"], a[href*="/authors/"], a[href*="/autor/"], a[href*="/autoren/"], a[href*="/user/"], a[href*="/users/"], a[href*="/u/"], a[href*="/member"], a[href*="/profile/" i]';
const AUTHOR_BOX = "[class*=author i], [class*=byline i], [class*=autor i]";
const AUTHOR_NAME =
	"[rel~=author], [class*=author i][class*=name i], [class*=author i] [class*=name i], [class~=author], [class~=byline]";
const MAX_BOX_LINES = 3;

/** The author in the lines around the title: after a label, or in an element marked as such. */
export function readByline(surroundings: Surroundings): string | undefined {
	const runs = surroundings.near.map((lines) => lines.flatMap((line) => line.pieces));
	for (const read of [afterLabel, inMarkedElement]) {
		for (const pieces of runs) {
			const names = firstNames(pieces, read, surroundings);
			if (names) return names;
		}
	}
	return undefined;
}

export function readMicrodataAuthor(surroundings: Surroundings): string | undefined {
	for (const element of surroundings.marked("[itemprop~=author]")) {
		const name = element.querySelector("[itemprop~=name]") ?? element;
		const [line] = linesIn(name);
		const names = leadingNames(cleanText(name.getAttribute("content") ?? line?.text ?? ""));
		if (names && (isWrittenLikeName(names) || isUserName(names))) return names;
	}
	return undefined;
}

/** The author in a box further from the title, such as the one that closes an article. */
export function readAuthorBox(surroundings: Surroundings): string | undefined {
	for (const box of surroundings.marked(AUTHOR_NAME)) {
		if (surroundings.holdsTitle(box)) continue;
		const lines: Line[] = [];
		for (const line of linesIn(box)) if (lines.push(line) === MAX_BOX_LINES) break;
		const pieces = lines.flatMap((line) => line.pieces);
		const names =
			firstNames(pieces, afterLabel, surroundings) ??
			firstNames(pieces, inMarkedElement, surroundings);
		if (names) return names;
	}
	return undefined;
}

type NameReader = (
	pieces: Piece[],
	index: number,
	surroundings: Surroundings,
) => string | undefined;

function firstNames(
	pieces: Piece[],
	read: NameReader,
	surroundings: Surroundings,
): string | undefined {
	for (const [index, piece] of pieces.entries()) {
		const names = read(pieces, index, surroundings);
		if (!names || surroundings.isForeign(piece.element)) continue;
		const before = pieces.slice(Math.max(0, index - 2), index).map(({ text }) => text);
		if (!OTHER_LABEL.test(before.join(" "))) return names + coAuthors(pieces, index);
	}
	return undefined;
}

function afterLabel(
	pieces: Piece[],
	index: number,
	surroundings: Surroundings,
): string | undefined {
	const piece = pieces[index];
	if (!piece) return undefined;
	const text =
		textAfterLabel(piece.text) ??
		(textAfterLabel(pieces[index - 1]?.text ?? "") === "" ? piece.text : undefined);
	const names = text && leadingNames(text);
	if (!names) return undefined;
	const isSetApart =
		(text === piece.text && piece.element.closest("a") !== null) ||
		isIn(piece, `${PROFILE}, ${AUTHOR_BOX}`, surroundings);
	return isWrittenLikeName(names) || (isSetApart && isUserName(names)) ? names : undefined;
}

function textAfterLabel(text: string): string | undefined {
	const date = findDate(text);
	for (const part of date ? [text, text.slice(date.end).trim()] : [text]) {
		const label = LABEL.exec(part);
		if (label) return part.slice(label.index + label[0].length);
	}
	return undefined;
}

function inMarkedElement(
	pieces: Piece[],
	index: number,
	surroundings: Surroundings,
): string | undefined {
	const piece = pieces[index];
	if (!piece || piece.text.length < 2) return undefined;
	const isProfile = isIn(piece, PROFILE, surroundings);
	if (!isProfile && !isIn(piece, AUTHOR_BOX, surroundings) && !hasPortrait(piece)) return undefined;
	const date = findDate(piece.text);
	const names = leadingNames(
		date?.start === 0 ? piece.text.slice(date.end).replace(/^\P{L}+/u, "") : piece.text,
	);
	if (!names) return undefined;
	const isExact =
		isProfile || /author(?:.?name)?(?: |$)/i.test(piece.element.getAttribute("class") ?? "");
	return isWrittenLikeName(names) || (isExact && isUserName(names)) ? names : undefined;
}

function isIn({ element }: Piece, selector: string, surroundings: Surroundings): boolean {
	const box = element.closest(selector);
	return box !== null && !surroundings.holdsTitle(box);
}

/** Utility classes name nothing, but the picture beside a name still has it as its `alt`. */
function hasPortrait({ text, element }: Piece): boolean {
	if (!/^\S+ \S+(?: \S+)?$/.test(text) || /^h[1-3]$/.test(element.localName)) return false;
	let box: Element | null = element;
	for (let level = 0; box && level < 4; level++, box = box.parentElement) {
		if (box.getElementsByTagName("*")[20]) return false;
		const alt = box.querySelector("img[alt]")?.getAttribute("alt");
		if (alt?.includes(text)) return true;
	}
	return false;
}

/** Further names, each in an element like the first one's, with "," or "and" between them. */
function coAuthors(pieces: Piece[], first: number): string {
	let text = "";
	for (let index = first + 1; CONNECTOR.test(pieces[index]?.text ?? ""); index += 2) {
		const next = pieces[index + 1];
		if (next?.element.localName !== pieces[first]?.element.localName) break;
		if (!next || leadingNames(`A, ${next.text}`) === "A" || !isWrittenLikeName(next.text)) break;
		text += `${pieces[index]?.text.replace(/^(?!,)/, " ")} ${next.text}`;
	}
	return text;
}
