import { JSDOM } from "jsdom";
import { openModel } from "../lib/extract/blocks/model";
import shippedModel from "../lib/extract/blocks/model.json";
import { takeSnapshot } from "../lib/page/snapshot/take-snapshot";
import { readPage } from "../lib/read-page";

const model = openModel(shippedModel);

export function loadPage(html: string, url = "https://garden.example/a") {
	const { window } = new JSDOM(html, { url });
	Object.assign(globalThis, {
		Node: window.Node,
		Element: window.Element,
		NodeFilter: window.NodeFilter,
		DOMParser: window.DOMParser,
		getComputedStyle: window.getComputedStyle,
	});
	return window.document;
}

export function readLive(live: Document, options = {}, open = () => model) {
	return readPage(takeSnapshot(live, options), live.implementation, open);
}

export function read(html: string, url?: string) {
	return readLive(loadPage(html, url));
}
