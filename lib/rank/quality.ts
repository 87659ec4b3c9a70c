import type { Candidate, PageFacts } from "../model";
import { countMet, rulesMet } from "./rules";

/** The candidate's F1 against the page's main content, as the block probabilities expect it. */
export function estimateQuality(
	{ source, coverage, measures }: Candidate,
	facts: PageFacts,
): number {
	if (coverage)
		return Math.min(1, (2 * coverage.mainWords) / (coverage.words + facts.mainWords || 1));
	// A thread and a selection are what was asked for. Without the model, the five rules remain.
	const isExact =
		source === "reddit" || source === "selection" || measures.characters >= facts.size / 2;
	return isExact ? 1 : countMet(rulesMet(measures, facts)) / 5;
}
