import { resolveAddress } from "./address";
import type { Normaliser } from "./normaliser";

export const normaliseLinks: Normaliser = ({ body, baseUrl }) => {
	for (const link of body.querySelectorAll("a[href]")) {
		const href = link.getAttribute("href");
		const address = resolveAddress(href, baseUrl);
		if (!address) link.removeAttribute("href");
		else if (address !== href) link.setAttribute("href", address);
	}
};
