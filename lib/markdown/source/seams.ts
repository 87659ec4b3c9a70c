/** Text that was harmless where it stood can become markup once its neighbour is cut out. */

const BLOCK_START = /^(?:#{1,6}(?=\s|$)|[-+*](?=\s|$)|>|~~~|[-=_*:|][-=_*:| \t]*$)/;
const BARE_ADDRESS = /^(?:(?!\]\(|<http|`).)*?(?:https?:\/\/|www\.)(?!.*\]\()/i;

/** Keeps a line of a paragraph from opening a heading, list, quote, rule or fence. */
export function escapeLineStart(line: string): string {
	return BLOCK_START.test(line) ? `\\${line}` : line.replace(/^(\d{1,9})([.)])(?=\s|$)/, "$1\\$2");
}

/** Joins pieces of inline Markdown so that no link, image, tag, entity or longer code mark forms. */
export function joinInline(pieces: readonly string[]): string {
	const joined: string[] = [];
	let inAddress = false;
	for (const piece of pieces) {
		if (!piece) continue;
		const before = joined.at(-1) ?? "";
		const seam = before.slice(-1) + piece.charAt(0);
		// GFM runs a bare address on to the next space, and would swallow an escape or a code mark.
		const needsSpace: boolean = seam === "``" || (inAddress && /^\S*[\\`[]|^\(/.test(piece));
		if (needsSpace) joined.push(" ");
		else if (seam === "](") joined.push("\\");
		else if (/^(?:!\[|<[a-z/!?])/i.test(seam) && !endsEscaped(before)) {
			joined[joined.length - 1] = `${before.slice(0, -1)}\\${before.slice(-1)}`;
		} else if (/^#?\w*;/.test(piece) && before) {
			joined[joined.length - 1] = before.replace(/(?<!\\)&#?\w{0,32}$/, "\\$&");
		}
		joined.push(piece);
		const lastWord = piece.slice(Math.max(piece.lastIndexOf(" "), piece.lastIndexOf("\n")) + 1);
		inAddress = (inAddress && !needsSpace && lastWord === piece) || BARE_ADDRESS.test(lastWord);
	}
	return joined.join("");
}

function endsEscaped(text: string): boolean {
	let backslashes = 0;
	while (text[text.length - 2 - backslashes] === "\\") backslashes++;
	return backslashes % 2 === 1;
}
