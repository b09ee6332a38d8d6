/** The address of the home page. The server names its path in the page's <base>, as a proxy may give it a prefix. */
export const HOME_URL: string = document.baseURI;

/** That prefix, as in /cowbell; empty if there is none. */
export const BASE_PATH: string = new URL(HOME_URL).pathname.slice(0, -1);

export const API_URL: string = `${HOME_URL}graphql`;
