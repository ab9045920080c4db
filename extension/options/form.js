/** @file The settings' form. It saves as the reader types, and follows changes that are made elsewhere. */

/** @import { Settings } from "../common/settings.js" */
import { isBlocked, portAfter } from "../common/ports.js";
import { loadSettings, SUMMARY_WORDS, saveSettings } from "../common/settings.js";
import { tellBackground } from "../common/transport.js";

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} note  Says whether the last change was saved.
 */
export async function bindSettings(form, note) {
  const fields = [...form.querySelectorAll("input")];
  /** @type {HTMLInputElement | null} The field whose value is not yet the stored one. */
  let edited = null;

  async function show() {
    const settings = await loadSettings();
    for (const field of fields) {
      const stored = settings[/** @type {keyof Settings} */ (field.name)];
      if (field === edited) {
        if (valueIn(field) !== stored || !field.validity.valid) continue;
        [edited, note.textContent, note.className] = [null, "Saved", "saved"];
      } else if (valueIn(field) !== stored) {
        Object.assign(field, typeof stored === "boolean" ? { checked: stored } : { value: stored });
        field.setCustomValidity("");
      }
    }
  }

  /** @param {HTMLInputElement} field */
  async function save(field) {
    edited = field;
    const value = valueIn(field);
    const isRefused = field.name === "port" && isBlocked(field.valueAsNumber);
    field.setCustomValidity(isRefused ? `Browsers block port ${value}. Try ${portAfter(field.valueAsNumber)}.` : "");
    const { valid } = field.validity;
    [note.textContent, note.className] = valid ? ["", ""] : [`Not saved. ${field.validationMessage}`, "refused"];
    if (typeof value === "boolean") await saveSettings({ [field.name]: value });
    else await tellBackground({ type: "typed", changes: { [field.name]: valid ? value : null } });
    show();
  }

  Object.assign(form.summaryWords, SUMMARY_WORDS);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => save(/** @type {HTMLInputElement} */ (target)));
  chrome.storage.onChanged.addListener(show);
  await show();
}

/** @param {HTMLInputElement} field */
function valueIn(field) {
  return field.type === "checkbox" ? field.checked : field.valueAsNumber;
}
