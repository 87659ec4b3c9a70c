import { LIMITS } from "../../limits";
import { CopyFailure, type Warning } from "../../model";
import { dropTagCharacters } from "../../text/tag-characters";
import { ShownCopier } from "./copy-shown";
import { type Extent, ExtentTracker } from "./extent";
import { openShadowRootOf, type ShadowRootOf } from "./live-dom";
import { hasUnrenderedRows } from "./partial-rows";
import { type PlainText, plainTextOf } from "./plain-document";

/** One inert copy of what the page shows. Nothing after this reads the live page. */
export interface Snapshot {
	document: Document;
	url: string;
	baseUrl: string;
	/** The length of the live page's markup. */
	size: number;
	/** Plain text, JSON or XML: the body is one code block. */
	isPlain: boolean;
	warnings: Warning[];
}

export interface SnapshotOptions {
	shadowRootOf?: ShadowRootOf;
	/** Copy only this part, with the elements around it. */
	extent?: Extent;
}

/** Fewer characters than this, such as "Loading…" or a cookie notice, are almost nothing. */
const ALMOST_NOTHING = 200;
/** Hidden text joins them only where it is a page in itself: this long, and this many times more. */
const HIDDEN_PAGE = { characters: 200, times: 15 };
/** Above this, menus included, the page plainly shows something. */
const PLENTY = 8000;

function inertWithHead(live: Document): Document {
	const inert = live.implementation.createHTMLDocument(dropTagCharacters(live.title));
	const language = live.documentElement?.getAttribute("lang");
	if (language) inert.documentElement.lang = language;
	for (const name of ["id", "class"]) {
		const value = live.body?.getAttribute(name);
		if (value) inert.body.setAttribute(name, value);
	}
	const described =
		'head meta,link[rel~="alternate"],link[rel~="canonical"],link[rel~="author"],script[type="application/ld+json" i]';
	for (const element of live.querySelectorAll(described)) {
		// A policy in the inert document could only get in the way.
		if (element.getAttribute("http-equiv")?.toLowerCase() === "content-security-policy") continue;
		inert.head.append(inert.importNode(element, true));
	}
	return inert;
}

function fillWithCode(inert: Document, { text, language }: PlainText): void {
	if (text.length > LIMITS.characters) throw new CopyFailure("too-much-text");
	const code = inert.createElement("code");
	if (language) code.className = `language-${language}`;
	code.textContent = dropTagCharacters(text);
	inert.body.appendChild(inert.createElement("pre")).append(code);
}

/** The length of the text outside links and menus. */
function proseLength(element: Element): number {
	let length = 0;
	for (let child = element.firstChild; child; child = child.nextSibling) {
		if (child.nodeType === Node.TEXT_NODE) length += (child as Text).data.trim().length;
		else if (!/^(?:A|NAV|BUTTON|SELECT|HEADER|FOOTER)$/.test(child.nodeName)) {
			length += proseLength(child as Element);
		}
	}
	return length;
}

/** Fills the body with what is shown, or with the hidden text too where that is all there is. */
function fillWithPage(inert: Document, live: Document, shadowRootOf: ShadowRootOf): Warning[] {
	const copier = new ShownCopier(inert, { shadowRootOf, includeHidden: false });
	copier.copyBody(live, inert.body);
	if (!copier.droppedHidden || copier.characters > PLENTY) return [];
	const shown = proseLength(inert.body);
	if (shown >= ALMOST_NOTHING) return [];

	const all = inert.createElement("div");
	new ShownCopier(inert, { shadowRootOf, includeHidden: true }).copyBody(live, all);
	// A page of links shows plenty, so what it hides must outweigh those too.
	const needed = Math.max(HIDDEN_PAGE.characters, HIDDEN_PAGE.times * shown, copier.characters);
	if (copier.characters > 0 && proseLength(all) <= needed) return [];
	if (!/\S/.test(all.textContent ?? "")) return [];
	inert.body.replaceChildren(all);
	return ["hidden-text-included"];
}

export function takeSnapshot(live: Document, options: SnapshotOptions = {}): Snapshot {
	if (live.contentType === "application/pdf") throw new CopyFailure("pdf");
	const { shadowRootOf = openShadowRootOf, extent } = options;
	const inert = inertWithHead(live);
	const warnings: Warning[] = [];
	const plain = extent ? undefined : plainTextOf(live);
	if (plain) {
		fillWithCode(inert, plain);
	} else if (extent) {
		const tracker = new ExtentTracker(extent, shadowRootOf);
		const copier = new ShownCopier(inert, { shadowRootOf, includeHidden: false, extent: tracker });
		copier.copyBody(extent.document, inert.body);
	} else {
		warnings.push(...fillWithPage(inert, live, shadowRootOf));
		if (hasUnrenderedRows(live)) warnings.push("partial-rows");
	}
	return {
		document: inert,
		url: live.URL,
		baseUrl: (extent?.document ?? live).baseURI,
		size: plain?.text.length ?? live.documentElement?.outerHTML.length ?? 0,
		isPlain: plain !== undefined,
		warnings,
	};
}
