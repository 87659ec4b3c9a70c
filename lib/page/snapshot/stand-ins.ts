import { MARK } from "../marks";
import type { View } from "./hidden";
import { attributeOf, attributesOf, rectOf } from "./live-dom";

/** A frame at least this big may be the page's content; smaller ones are buttons and banners. */
const LARGE_FRAME = { width: 400, height: 200 };

/** A `<div>` in place of an element that must not keep its tag. */
export function standIn(inert: Document, live: Element, tag: string): Element {
	const div = inert.createElement("div");
	for (const name of ["id", "class", "role"]) {
		const value = attributeOf(live, name);
		if (value) div.setAttribute(name, value);
	}
	div.setAttribute(MARK.standsFor, tag);
	return div;
}

/** A diagram keeps its labels. An icon has none, and is dropped. */
export function svgLabels(inert: Document, svg: Element, view: View): Element | undefined {
	if (!svg.querySelector("text,foreignObject")) return undefined;
	const labels = [...svg.querySelectorAll("text,foreignObject")]
		.filter((label) => {
			const { visibility, opacity } = view.window.getComputedStyle(label);
			const hasBox = !view.hasLayout || rectOf(label).height > 1;
			return hasBox && visibility !== "hidden" && opacity !== "0";
		})
		.map((label) => label.textContent?.trim() ?? "")
		.filter(Boolean);
	if (labels.length === 0) return undefined;
	const div = standIn(inert, svg, "svg");
	div.textContent = labels.join(" · ");
	return div;
}

export function unreadFrame(inert: Document, frame: Element): Element {
	const copy = inert.createElement("iframe");
	for (const { name, value } of attributesOf(frame)) {
		if (/^(?:id|class|title|width|height|(?:data-[a-z-]*)?src)$/.test(name)) {
			copy.setAttribute(name, value);
		}
	}
	const { width, height } = rectOf(frame);
	const isLarge = width >= LARGE_FRAME.width && height >= LARGE_FRAME.height;
	copy.setAttribute(MARK.unreadFrame, isLarge ? "large" : "small");
	return copy;
}

/** A frame has a base address of its own, which is lost once its content joins the page. */
export function resolveAddresses(content: Element, baseUrl: string): void {
	for (const name of ["href", "src", "data-src", "poster"]) {
		for (const element of content.querySelectorAll(`[${name}]`)) {
			const address = element.getAttribute(name) ?? "";
			if (address.startsWith("#") || !URL.canParse(address, baseUrl)) continue;
			element.setAttribute(name, new URL(address, baseUrl).href);
		}
	}
	for (const image of content.querySelectorAll("img[src],source")) image.removeAttribute("srcset");
}
