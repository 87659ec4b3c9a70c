import { escapeAnywhere, escapeHeadingEnd, escapeLineStart } from "./inline/escape";
import { tidyText } from "./inline/tidy-text";

/** Plain text as one line of Markdown that is safe in a paragraph, a heading or a link's label. */
export function escapeText(text: string): string {
	return escapeHeadingEnd(escapeLineStart(escapeAnywhere(tidyText(text).trim())));
}
