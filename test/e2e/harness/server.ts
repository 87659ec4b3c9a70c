import { once } from "node:events";
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { createServer as createHttpServer } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import type { AddressInfo, Socket } from "node:net";
import { createServer as createTcpServer } from "node:net";
import { generate } from "selfsigned";

export interface SeenRequest {
	url: string;
	method: string;
	headers: IncomingHttpHeaders;
}

export interface Reply {
	status?: number;
	/** The content type. HTML in UTF-8 by default. */
	type?: string;
	headers?: Record<string, string | string[]>;
	body?: string | Uint8Array;
}

/** A string is a page's HTML. A function that returns nothing answers through `response`, or never. */
export type Route =
	| string
	| Reply
	| ((
			request: SeenRequest,
			response: ServerResponse,
	  ) => string | Reply | undefined | Promise<string | Reply | undefined>);

export type TestServer = Awaited<ReturnType<typeof startServer>>;

const TLS_HANDSHAKE = 0x16;

/** One loopback port that plays every host, over HTTPS and plain HTTP. Unrouted addresses are 404. */
export async function startServer() {
	let routes: [string | RegExp, Route][] = [];
	const requests: SeenRequest[] = [];
	const sockets = new Set<Socket>();

	async function answer(scheme: string, incoming: IncomingMessage, response: ServerResponse) {
		const { method = "GET", headers } = incoming;
		// A request to a proxy names its whole address.
		const origin = incoming.url?.startsWith("/") ? `${scheme}://${headers.host}` : "";
		const request = { url: origin + incoming.url, method, headers };
		if (!isBrowsersOwn(request)) requests.push(request);
		const route = routes.find(([pattern]) => matches(pattern, request.url))?.[1] ?? { status: 404 };
		const reply = typeof route === "function" ? await route(request, response) : route;
		if (reply !== undefined) send(typeof reply === "string" ? { body: reply } : reply, response);
	}

	const { private: key, cert } = await generate(undefined, { keyType: "ec", algorithm: "sha256" });
	const https = createHttpsServer({ key, cert }, (...exchange) => answer("https", ...exchange));
	const http = createHttpServer((...exchange) => answer("http", ...exchange));
	const listener = createTcpServer((socket) => {
		sockets.add(socket);
		socket.on("close", () => sockets.delete(socket)).on("error", () => socket.destroy());
		dispatch(socket);
	});

	function dispatch(socket: Socket) {
		socket.once("data", (start: Buffer) => {
			// Firefox has no resolver rules, so this is its proxy, and every tunnel ends right here.
			if (start.toString("latin1", 0, 8) === "CONNECT ") {
				socket.write("HTTP/1.1 200 OK\r\n\r\n");
				return dispatch(socket);
			}
			socket.pause().unshift(start);
			(start[0] === TLS_HANDSHAKE ? https : http).emit("connection", socket);
			process.nextTick(() => socket.resume());
		});
	}
	await once(listener.listen(0, "127.0.0.1"), "listening");

	return {
		port: (listener.address() as AddressInfo).port,
		/** Every request since the last reset, but for icons and the browser's calls home. */
		requests,
		/** A string matches that address, with any query if it has none. The latest route wins. */
		route(pattern: string | RegExp, route: Route) {
			routes.unshift([pattern, route]);
		},
		reset() {
			routes = [];
			requests.length = 0;
		},
		async close() {
			for (const socket of sockets) socket.destroy();
			await once(listener.close(), "close");
		},
	};
}

function matches(pattern: string | RegExp, url: string) {
	if (typeof pattern !== "string") return pattern.test(url);
	const { origin, pathname, search } = new URL(pattern);
	return origin + pathname + search === (search ? url : url.split("?")[0]);
}

function isBrowsersOwn({ url, headers }: SeenRequest) {
	const home = /(?:^|\.)(?:google(?:apis)?|gstatic|gvt1|mozilla|firefox)\.(?:com|net|org)$/;
	return url.endsWith("/favicon.ico") || home.test(headers.host ?? "");
}

function send(reply: Reply, response: ServerResponse) {
	const { status = 200, type = "text/html; charset=utf-8", headers = {}, body = "" } = reply;
	response.setHeader("content-type", type).setHeader("cache-control", "no-store");
	response.writeHead(status, headers).end(body);
}
