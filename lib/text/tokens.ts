/** About four characters make a token. */
export function estimateTokens(text: string): number {
	return Math.ceil(text.length / 4);
}
