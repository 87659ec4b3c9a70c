import { type Footnotes, PLAIN } from "../../page/normalisers/plain-form";
import type { Outline } from "./outline";

/** Gives each note a label at its first reference: the page's own number where that is free. */
export class NoteLabels {
	readonly used = new Map<Element, number>();
	private readonly taken = new Set<number>();
	private highest = 0;

	constructor(private readonly notes: Footnotes) {}

	labelOf(key: string, shown: string): number | undefined {
		const note = this.notes.get(key);
		if (!note) return undefined;
		let label = this.used.get(note);
		if (label === undefined) {
			const own = Number(/^\d{1,6}$/.exec(shown)?.[0]);
			label = Number.isNaN(own) || this.taken.has(own) ? this.highest + 1 : own;
			this.highest = Math.max(this.highest, label);
			this.taken.add(label);
			this.used.set(note, label);
		}
		return label;
	}
}

/** False where the element is an ordinary superscript. */
export function addNoteReference(sup: Element, outline: Outline): boolean {
	const key = sup.getAttribute(PLAIN.note);
	const label = key === null ? undefined : outline.notes.labelOf(key, sup.textContent);
	if (label === undefined) return false;
	const styles = outline.styles.filter(({ kind }) => kind !== "link" && kind !== "sup");
	outline.line.addMarkup(`[^${label}]`, styles);
	return true;
}

export function addNoteDefinitions(outline: Outline): void {
	// A note that refers to another adds it to the map while we iterate.
	for (const [note, label] of outline.notes.used) {
		const definition = outline.create("aside");
		definition.setAttribute(PLAIN.note, String(label));
		outline.nest(definition, () => outline.visitChildren(note));
		outline.container.append(definition);
	}
}
