import { browser } from "wxt/browser";
import { withDeadline } from "../capture/deadline";
import type { OffscreenRequest } from "./offscreen-clipboard";

const WRITE_WAIT_MS = 10_000;

let offscreenDocument: Promise<void> | undefined;

/**
 * Chromium's worker has no clipboard, and its offscreen document takes 100 ms or more to start.
 * So it starts while the page is read, and stays for the next copy.
 */
export function prepareClipboard(): void {
	if (import.meta.env.FIREFOX) return;
	// The write tries again, and reports the failure.
	openOffscreenDocument().catch(() => undefined);
}

/** Resolves to whether the text is on the clipboard. Never rejects. */
export async function writeClipboard(text: string): Promise<boolean> {
	try {
		return await withDeadline(write(text), WRITE_WAIT_MS);
	} catch (error) {
		console.error(error);
		return false;
	}
}

async function write(text: string): Promise<boolean> {
	if (import.meta.env.FIREFOX) {
		await navigator.clipboard.writeText(text);
		return true;
	}
	const written = await askOffscreenDocument(text).catch(() => undefined);
	if (written !== undefined) return written;
	// Nobody answered, so the browser has closed the document since we last used it.
	offscreenDocument = undefined;
	return (await askOffscreenDocument(text)) === true;
}

async function askOffscreenDocument(text: string): Promise<boolean | undefined> {
	await openOffscreenDocument();
	const request: OffscreenRequest = { type: "offscreen-write", text };
	return (await browser.runtime.sendMessage(request)) ?? undefined;
}

function openOffscreenDocument(): Promise<void> {
	offscreenDocument ??= createUnlessOpen();
	return offscreenDocument;
}

async function createUnlessOpen(): Promise<void> {
	// The document outlives the worker that made it.
	if (await browser.offscreen.hasDocument()) return;
	await browser.offscreen.createDocument({
		url: "/offscreen.html",
		reasons: ["CLIPBOARD"],
		justification: "Writes the copy to the clipboard.",
	});
}
