import { isUtf8 } from "node:buffer";
import { decodeBuffer, getEncoding } from "encoding-sniffer";
import type { Page } from "puppeteer-core";

/** `label` is the encoding that a header names. Throws for what is no text. */
export type Decode = (bytes: Buffer, label?: string) => Promise<string>;

/** The browser's detector reads only the start of what it is given. */
const SAMPLE_BYTES = 16_384;

const CONTROLS = /(?:(?![\s\x7F-\x9F])\p{Cc}.*?){3}/su;

/** The HTML standard's way, in the whole file. `guess` is asked where that names nothing which fits. */
export async function decodeText(
	bytes: Buffer,
	label: string | undefined,
	guess: (bytes: Buffer) => Promise<string>,
): Promise<string> {
	const userEncoding = unicodeFormOf(bytes);
	const options = { maxBytes: bytes.length, transportLayerEncodingLabel: label };
	const named = getEncoding(bytes, { ...options, userEncoding, defaultEncoding: "utf-8" });
	const fits = named !== "UTF-8" || userEncoding || isUtf8(bytes);
	return decodeBuffer(bytes, { userEncoding: fits ? named : await guess(bytes) });
}

/** Asks the browser's own detector, with the stretches of text that tell encodings apart. */
export async function guessEncoding(blank: Page, bytes: Buffer): Promise<string> {
	const stretches = bytes.toString("latin1").split(/[<>\r\n]/);
	const telling = stretches.filter((stretch) => /[\x80-\xFF]/.test(stretch)).join("\n");
	await blank.goto(`data:text/plain;base64,${btoa(telling.slice(0, SAMPLE_BYTES))}`);
	return blank.evaluate(() => document.characterSet);
}

/**
 * Editors save as Unicode and leave the `<meta>` as it was, so this outranks any declaration. No
 * library does it without loss: sniffers believe the `<meta>`, and detectors miss a late one, misread
 * UTF-8 with one bad byte, or take a coloured log for a binary file.
 */
function unicodeFormOf(bytes: Buffer): string | undefined {
	const start = bytes.toString("latin1", 0, 1024);
	if (/^(?:\xFF\xFE\0\0|\0\0\xFE\xFF)/.test(start)) {
		throw new Error("The file is in UTF-32, which no browser reads. Save it as UTF-8.");
	}
	if (/^(?:\xFF\xFE|(?:[\t-~]\0){2})/.test(start)) return "utf-16le";
	if (/^(?:\xFE\xFF|(?:\0[\t-~]){2})/.test(start)) return "utf-16be";
	// An export may hold a stray zero.
	if (start.includes("\0") && CONTROLS.test(start) && !/^\W*</.test(start))
		throw new Error("This is a binary file, not a page.");
	// A template that cuts a teaser in the middle of a character leaves a few bad bytes.
	const beyondAscii = bytes.toString("utf8").replace(/\p{ASCII}+/gu, "");
	return beyondAscii.replaceAll("\uFFFD", "").length > (2 / 3) * beyondAscii.length
		? "utf-8"
		: undefined;
}
