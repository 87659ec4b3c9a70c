/** What the normalisers note for the writer. Readability keeps `data-*` and little else. */
export const PLAIN = {
	/** On a `<pre>`: the language of its code. */
	language: "data-kt-language",
	/** On a `<span>`: its TeX. A display formula is also marked as laid out as a block. */
	math: "data-kt-math",
	/** On a `<sup>`: the key of its note in `Footnotes`. */
	note: "data-kt-note",
	/** On a `<blockquote>`: one of GitHub's five kinds of alert. */
	callout: "data-kt-callout",
	/** On an `<li>`: `done` or `open`. */
	task: "data-kt-task",
	/** On a cell of the first row: `center` or `right`. */
	align: "data-kt-align",
} as const;

/** The notes that left the document, by the key that their references carry. */
export type Footnotes = ReadonlyMap<string, Element>;

/** The tags that a browser lays out as blocks unless a stylesheet says otherwise. */
export const BLOCK_TAGS: ReadonlySet<string> = new Set(
	`address article aside blockquote body caption center dd details dialog dir div dl dt fieldset
	figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre
	search section summary table tbody td tfoot th thead tr ul`.split(/\s+/),
);

export const HEADINGS = "h1,h2,h3,h4,h5,h6";
