/** The page as it was built, without the language and the link preview that the server writes into each answer. */
const BLANK_PAGE = '/index.html';
/** How long a launch waits for a server that neither answers nor fails, as on a weak signal. */
const PATIENCE_MS = 2000;
const NOT_THE_PAGE = /^\/(api\/|(healthz|readyz|metrics)$)|\.\w+$/;
/** What a proxy answers while the game behind it is down. */
const SERVER_IS_DOWN = [502, 503, 504];

export function isPage({ request, url }: { request: Request; url: URL }): boolean {
  return request.mode === 'navigate' && !NOT_THE_PAGE.test(url.pathname);
}

/**
 * The server is asked for every page, so an upgrade, a passcode and the request's language count at once. The kept
 * page only stands in while the server cannot be reached, and is dropped as soon as it is known to be out of date.
 */
export class Pages {
  constructor(
    private readonly cacheName: string,
    private readonly entry: string,
  ) {}

  /** Rejects if the answer is the passcode form, or another build's page, as in the middle of a cluster's upgrade. */
  async keepBlankPage(): Promise<void> {
    const answer = await fetch(BLANK_PAGE, { cache: 'no-store' });
    if (!(await this.isOwnBuild(answer.clone()))) throw new Error('The server did not give this build’s page.');
    await (await caches.open(this.cacheName)).put(BLANK_PAGE, answer);
  }

  async answer(request: Request, event: ExtendableEvent): Promise<Response> {
    const fresh = fetch(request);
    event.waitUntil(fresh.then((answer) => this.compare(answer.clone())).catch(() => {}));
    const usable = fresh.then((answer) => (SERVER_IS_DOWN.includes(answer.status) ? null : answer)).catch(() => null);
    // A reload is how a page leaves an old build, so it waits for the server however long that takes.
    const isReload = request.cache === 'no-cache' || request.cache === 'reload';
    const late = new Promise<null>((resolve) => isReload || setTimeout(resolve, PATIENCE_MS, null));
    return (await Promise.race([usable, late])) ?? (await this.findBlankPage()) ?? fresh;
  }

  private findBlankPage(): Promise<Response | undefined> {
    return caches.match(BLANK_PAGE, { cacheName: this.cacheName, ignoreVary: true });
  }

  private async isOwnBuild(answer: Response): Promise<boolean> {
    return answer.ok && (await answer.text()).includes(this.entry);
  }

  private async compare(answer: Response): Promise<void> {
    if (await this.isOwnBuild(answer)) {
      if (!(await this.findBlankPage())) await this.keepBlankPage();
    } else if ((answer.ok || answer.status === 403) && (await caches.has(this.cacheName))) {
      await (await caches.open(this.cacheName)).delete(BLANK_PAGE);
    }
  }
}
