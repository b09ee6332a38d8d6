/** The address of the home page. The server names its path in the page's <base>, as a proxy may give it a prefix. */
export const HOME_URL: string = document.baseURI;

/** That prefix, as in /cowbell; empty if there is none. */
export const BASE_PATH: string = new URL(HOME_URL).pathname.slice(0, -1);

export const API_URL: string = `${HOME_URL}graphql`;

/** Whether the site was opened at an address that no other device can use. */
export const IS_LOCAL: boolean = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
