/** @file Takes what the sidebar lists away as a formula sheet. The server writes it, as it does for the command line. */

/** @import { Outcome } from "../../common/transport.js" */
/** @import { Article } from "../page/article.js" */
import { fill, h } from "../../common/dom.js";

/**
 * @typedef {Record<"summary" | "formulas" | "symbols" | "unexplained", object[]>} Listed
 * @typedef {(request: {sheet: object, format: "markdown" | "latex" | "html"}) => Promise<Outcome>} WriteSheet
 */

const CONFIRMATION_MS = 4000;

/**
 * @param {Article} article
 * @param {() => Listed & {title: string}} listed
 * @param {WriteSheet} writeSheet
 */
export function sheetButtons(article, listed, writeSheet) {
  const confirmation = h("span", { class: "count", role: "status" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let fading;
  /** @type {HTMLIFrameElement | undefined} */
  let paper;

  /**
   * @param {"markdown" | "latex" | "html"} format
   * @param {(text: string) => Promise<string>} deliver
   */
  async function take(format, deliver) {
    const { title, ...content } = listed();
    if (Object.values(content).every((list) => list.length === 0)) return "Nothing is listed";
    const sheet = { title, lang: article.reply.lang, ...origin(), ...content };
    const { reply, status } = await writeSheet({ sheet, format });
    if (!reply) return status.state === "stopped" ? "The server is off" : "The server refused";
    return deliver(/** @type {{text: string}} */ (reply).text).catch(() => "The browser refused");
  }

  /** @param {string} text */
  async function copy(text) {
    await navigator.clipboard.writeText(text);
    return "Copied";
  }

  /**
   * The sandbox runs no script. The frame stays, as Firefox prints it only after `print` has returned.
   * @param {string} srcdoc
   */
  async function print(srcdoc) {
    paper?.remove();
    await new Promise((load) => {
      paper = h("iframe", { sandbox: "allow-same-origin allow-modals", inert: "", title: "Sheet", srcdoc, load });
      footer.append(paper);
    });
    paper?.contentWindow?.print();
    return "";
  }

  /** @type {(name: string, title: string, ...how: Parameters<typeof take>) => HTMLElement} */
  const button = (name, title, format, deliver) => {
    const click = async () => {
      clearTimeout(fading);
      fill(confirmation, await take(format, deliver));
      fading = setTimeout(() => fill(confirmation), CONFIRMATION_MS);
    };
    return h("button", { class: `link ${name.toLowerCase()}`, title, click }, name);
  };

  const footer = h(
    "footer",
    { role: "group", "aria-label": "Formula sheet" },
    "Copy as",
    button("Markdown", "Copy the formula sheet as Markdown", "markdown", copy),
    button("LaTeX", "Copy the formula sheet as a LaTeX document", "latex", copy),
    button("Print", "Print the formula sheet", "html", print),
    confirmation,
  );
  return footer;
}

function origin() {
  /** @param {string} selector */
  const address = (selector) => /** @type {HTMLAnchorElement | null} */ (document.querySelector(selector))?.href;
  return {
    address: (address("link[rel~=canonical]") ?? location.href).split("#")[0],
    licence: address("link[rel~=license], a[rel~=license], a#license-tr") ?? null,
  };
}
