import { browser } from "wxt/browser";
import { isOwnPage } from "./senders";

/** From the worker to the offscreen document, which answers whether it wrote the text. */
export interface OffscreenRequest {
	type: "offscreen-write";
	text: string;
}

export function serveClipboardWrites(): void {
	browser.runtime.onMessage.addListener((message: Partial<OffscreenRequest> | null, sender) => {
		if (message?.type !== "offscreen-write" || typeof message.text !== "string") return undefined;
		return isOwnPage(sender) ? Promise.resolve(copyText(message.text)) : undefined;
	});
}

/** `navigator.clipboard` needs focus, which this document never has. A textarea is slow. */
function copyText(text: string): boolean {
	let handedOver = false;
	const handOver = (event: ClipboardEvent): void => {
		if (!event.clipboardData) return;
		event.clipboardData.setData("text/plain", text);
		event.preventDefault();
		handedOver = true;
	};
	document.addEventListener("copy", handOver);
	try {
		return document.execCommand("copy") && handedOver;
	} finally {
		document.removeEventListener("copy", handOver);
	}
}
