import { MARK } from "../../page/marks";
import { PLAIN } from "../../page/normalisers/plain-form";
import { writeDisplayTex, writeInlineTex } from "../inline/tex";
import type { Handler } from "./outline";

export const addMath: Handler = (formula, outline) => {
	const tex = formula.getAttribute(PLAIN.math)?.trim();
	if (!tex) return;
	const isDisplay = formula.getAttribute(MARK.display) === "block";
	if (isDisplay && outline.flow === "blocks") {
		outline.endBlock();
		outline.addParagraph(writeDisplayTex(tex)).setAttribute(PLAIN.math, "");
		return;
	}
	outline.line.addMarkup(writeInlineTex(tex, outline.flow === "cell"), outline.styles);
};
