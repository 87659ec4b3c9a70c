import type { Site } from "./site";

const SEPARATOR = /( \| | ?｜ ?| (?:[-–—·•»«›>/~]|::|--|\/\/) |: )/;
const MAX_SEGMENTS = 12;

/**
 * Takes the site's name off either end. Dashes and colons also stand inside titles, so
 * they cut only beside a known name. A bar cuts in any case.
 */
export function withoutSiteName(title: string, site: Site): string {
	// Segments at even places, the separators between them at odd ones.
	const parts = title.split(SEPARATOR);
	if (parts.length > 2 * MAX_SEGMENTS) return title;
	const end = parts.findIndex((separator, index) => {
		if (index % 2 === 0) return false;
		const segment = parts[index + 1] ?? "";
		if (site.isName(parts.slice(index + 1).join(""))) return true;
		return separator === ": " ? false : site.resemblesName(segment);
	});
	const start =
		end < 0 && parts.length > 1 && parts[1] !== ": " && site.isName(parts[0] ?? "") ? 2 : 0;
	const rest = parts.slice(start, end < 0 ? undefined : end).join("");
	return rest.split(/ \| | ?｜/)[0] ?? rest;
}
