import { escapeAnywhere } from "./escape";

export function writeCodeSpan(code: string, inCell: boolean): string {
	// In a table, parsers disagree on whether a bar after a backslash ends the cell.
	if (inCell && code.includes("\\|")) return `<code>${escapeAnywhere(code)}</code>`;
	const runs = new Set(code.match(/`+/g));
	let delimiter = "`";
	while (runs.has(delimiter)) delimiter += "`";
	const padding = code.startsWith("`") || code.endsWith("`") ? " " : "";
	return delimiter + padding + code + padding + delimiter;
}
