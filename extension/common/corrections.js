/** @file The reader's corrections as they are stored and exported. Each has a key of its own, like the settings. */

/**
 * @typedef {object} Correction
 * @property {1} version
 * @property {string} page  The article's address.
 * @property {string} title
 * @property {string | null} anchor  The section's. Null for the lead.
 * @property {string} heading
 * @property {string} formula  The one that it was made in, by which a renamed section is found again.
 * @property {string} symbol
 * @property {string | null} sense  Null for a letter. One sign may have several in a section.
 * @property {string | null} was
 * @property {string | null} text  Null hides the meaning.
 * @property {string} date
 *
 * @typedef {object} Storage  The part of `chrome.storage.local` that is used here.
 * @property {(keys: null) => Promise<Record<string, unknown>>} get
 * @property {(items: Record<string, unknown>) => Promise<void>} set
 * @property {(key: string) => Promise<void>} remove
 * @property {{addListener(listener: (changes: object) => void): void}} [onChanged]
 */

export const VERSION = 1;
export const LONGEST_MEANING = 200;
/** Half of what a browser lets an extension store. */
const LARGEST_FILE_MB = 5;
const PREFIX = "correction ";
const FORMAT = "mathtips corrections";

export class CorrectionStore {
  #storage;
  /** Watchers listen here, as storage throws at whoever leaves it once the extension has been switched off. */
  #changes = new EventTarget();

  /** @param {Storage} [storage]  Without one, corrections last as long as the page. */
  constructor(storage = memoryStorage()) {
    this.#storage = storage;
    storage.onChanged?.addListener((changes) => {
      if (Object.keys(changes).some((key) => key.startsWith(PREFIX))) this.#changes.dispatchEvent(new Event("change"));
    });
  }

  /** Oldest first. What a later version has stored is passed over, and left as it is. */
  async all() {
    return Object.entries(await this.#storage.get(null))
      .flatMap(([key, value]) => (key.startsWith(PREFIX) && isCorrection(value) ? [value] : []))
      .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
  }

  /** @param {Correction[]} corrections */
  save(...corrections) {
    return this.#storage.set(Object.fromEntries(corrections.map((correction) => [keyOf(correction), correction])));
  }

  /** @param {Correction} correction */
  remove(correction) {
    return this.#storage.remove(keyOf(correction));
  }

  /**
   * @param {() => void} listener  Called when any tab has changed a correction.
   * @param {AbortSignal} [signal]
   */
  watch(listener, signal) {
    this.#changes.addEventListener("change", () => listener(), { signal });
  }

  async export() {
    return `${JSON.stringify({ format: FORMAT, version: VERSION, corrections: await this.all() }, null, 2)}\n`;
  }

  /**
   * Add an exported file's corrections, or none of them if it has a fault. Of two for one symbol, the later stays.
   * @param {Blob} file
   */
  async import(file) {
    const incoming = await readExport(file);
    const known = new Map((await this.all()).map((correction) => [keyOf(correction), Date.parse(correction.date)]));
    const added = incoming.filter((correction) => {
      const [key, date] = [keyOf(correction), Date.parse(correction.date)];
      return date > (known.get(key) ?? -Infinity) && known.set(key, date);
    });
    await this.save(...added);
    return { added: added.length, known: incoming.length - added.length };
  }
}

/** @param {Correction} correction */
export function keyOf({ page, anchor, symbol, sense }) {
  return PREFIX + JSON.stringify([page, anchor, symbol, sense]);
}

/**
 * @param {Blob} file
 * @returns {Promise<Correction[]>}
 */
async function readExport(file) {
  if (file.size > LARGEST_FILE_MB * 2 ** 20) throw new Error(`The file is larger than ${LARGEST_FILE_MB} MB.`);
  const content = await new Response(file).json().catch(() => {
    throw new Error("The file is not complete JSON in UTF-8, as an export is.");
  });
  if (content?.format !== FORMAT || !Array.isArray(content.corrections)) {
    throw new Error("The file is not an export of mathtips corrections.");
  }
  if (content.version !== VERSION) {
    throw new Error(`The file has format ${content.version}, and this mathtips reads format ${VERSION}.`);
  }
  const faulty = content.corrections.findIndex((/** @type {unknown} */ entry) => !isCorrection(entry));
  if (faulty >= 0) throw new Error(`Correction ${faulty + 1} of the file has a field that is missing or wrong.`);
  return content.corrections;
}

/**
 * @param {any} value
 * @returns {value is Correction}
 */
function isCorrection(value) {
  /** @param {string} field */
  const isText = (field) => typeof value[field] === "string";
  return (
    value?.version === VERSION &&
    ["page", "title", "heading", "formula", "symbol", "date"].every(isText) &&
    ["anchor", "sense", "was", "text"].every((field) => value[field] === null || isText(field)) &&
    (value.text === null || (value.text.trim() !== "" && value.text.length <= LONGEST_MEANING)) &&
    /^(https?|file):\/\//.test(value.page) &&
    !Number.isNaN(Date.parse(value.date))
  );
}

/** @returns {Storage} */
function memoryStorage() {
  /** @type {Record<string, unknown>} */
  const items = {};
  return {
    get: async () => items,
    set: async (more) => void Object.assign(items, more),
    remove: async (key) => void delete items[key],
  };
}
