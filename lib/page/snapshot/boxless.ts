import { MARK } from "../marks";
import { attributeOf, rootOf } from "./live-dom";

const LONGEST_NOSCRIPT = 4000;

function copyFormulaSource(live: Element, inert: Document): Element | undefined {
	return attributeOf(live, "type")?.startsWith("math/") ? inert.importNode(live, true) : undefined;
}

function copyImageFallback(live: Element, inert: Document): Element | undefined {
	const markup = live.firstElementChild ? live.innerHTML : (live.textContent ?? "");
	if (markup.length > LONGEST_NOSCRIPT || !markup.includes("<img")) return undefined;
	const copy = inert.createElement("noscript");
	copy.setAttribute(MARK.noscript, markup);
	return copy;
}

/** No other field is copied. Styled task lists hide the real box behind a drawn one. */
function copyCheckbox(live: Element, inert: Document): Element | undefined {
	const { type, checked } = live as HTMLInputElement;
	if (type !== "checkbox") return undefined;
	const copy = inert.importNode(live, false);
	copy.toggleAttribute("checked", checked);
	return copy;
}

function copyAlone(live: Element, inert: Document): Element {
	return inert.importNode(live, false);
}

/** Elements that are never drawn themselves, but tell the normalisers something. */
export const BOXLESS = new Map<string, (live: Element, inert: Document) => Element | undefined>([
	["script", copyFormulaSource],
	["noscript", copyImageFallback],
	["input", copyCheckbox],
	["meta", copyAlone],
	["source", copyAlone],
]);

/**
 * React streams a part of the page in a hidden element, and moves it to its placeholder on a later
 * frame. A tab in the background gets no frames.
 */
export function streamedContentFor(placeholder: Element): Element | undefined {
	const id = /^[BP](:[\da-f]+)$/.exec(attributeOf(placeholder, "id") ?? "");
	return (id && rootOf(placeholder).getElementById(`S${id[1]}`)) ?? undefined;
}
