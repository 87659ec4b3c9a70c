/** The address as an absolute one without credentials, or nothing if it leads nowhere. */
export function resolveAddress(
	address: string | null | undefined,
	base: string,
): string | undefined {
	if (address === null || address === undefined) return undefined;
	if (/^https?:\/\/[^\s@\\]+$/.test(address)) return address;
	if (/^\s*data:/i.test(address)) return undefined;
	try {
		const url = new URL(address, base);
		if (/^(?:javascript|vbscript|data|blob|about):/.test(url.protocol)) return undefined;
		if (url.username || url.password) url.username = url.password = "";
		return url.href;
	} catch {
		return undefined;
	}
}
