import type { Warning } from "../../model";

export interface Page {
	document: Document;
	body: HTMLElement;
	url: string;
	baseUrl: string;
	notes: Map<string, Element>;
	warnings: Set<Warning>;
}

/** Turns one kind of markup into its plain form, in place. */
export type Normaliser = (page: Page) => void;
