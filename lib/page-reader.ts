import { type Model, openModel } from "./extract/blocks/model";
import shippedModel from "./extract/blocks/model.json";
import { type PageReply, type PageRequest, PICKED_KEY } from "./messages";
import { CopyFailure, type Scope } from "./model";
import { type Extent, extentOfElement, extentOfSelection } from "./page/snapshot/extent";
import type { ShadowRootOf } from "./page/snapshot/live-dom";
import { type Reading, readPage } from "./read-page";

/** A worker that is stopped during a copy never releases its reading. */
const MOST_READINGS = 4;

function extentOf(scope: Scope, live: Document, shadowRootOf: ShadowRootOf): Extent | undefined {
	if (scope === "page") return undefined;
	const picked: Element | undefined = Reflect.get(globalThis, Symbol.for(PICKED_KEY));
	Reflect.deleteProperty(globalThis, Symbol.for(PICKED_KEY));
	const extent =
		scope === "selection"
			? extentOfSelection(live, shadowRootOf)
			: picked && extentOfElement(picked);
	if (!extent) throw new CopyFailure("empty-selection");
	return extent;
}

/** Answers the worker's requests about one document. */
export function createPageReader(
	live: Document,
	shadowRootOf: ShadowRootOf,
): (request: PageRequest) => PageReply<unknown> {
	const readings = new Map<string, Reading>();
	let opened: Model | undefined;
	const model = (): Model => {
		opened ??= openModel(shippedModel);
		return opened;
	};

	const answer = (request: PageRequest): unknown => {
		if (request.type === "read") {
			const extent = extentOf(request.scope, live, shadowRootOf);
			const reading = readPage(live, model, { shadowRootOf, extent });
			readings.set(request.id, reading);
			for (const id of [...readings.keys()].slice(0, -MOST_READINGS)) readings.delete(id);
			return reading.summary;
		}
		if (request.type === "release") {
			readings.delete(request.id);
			return null;
		}
		const reading = readings.get(request.id);
		if (!reading) throw new CopyFailure("superseded");
		return request.type === "write" ? reading.write(request.source) : reading.scoredTexts();
	};

	return (request) => {
		try {
			return { value: answer(request) };
		} catch (error) {
			if (error instanceof CopyFailure) return { failure: error.failure };
			throw error;
		}
	};
}
