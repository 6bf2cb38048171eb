// The fields of a scene's title, question and description, in each language.
import { language, t } from "../i18n.js";
import { patchScene } from "./edits.js";
import { withField } from "./fields.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {"original" | "ja" | "en"} Version */

const TEXTS = /** @type {const} */ (["title", "question", "description"]);
/** The words for each version's group, and for its fields. */
const VERSIONS = /** @type {const} */ ({
  original: ["originalVersion", "inOriginal"],
  ja: ["japaneseVersion", "inJapanese"],
  en: ["englishVersion", "inEnglish"],
});

/**
 * First the version that the page shows, and then the others, folded away.
 * @param {App} app
 * @returns {import("./fields.js").Group[]}
 */
export function aboutGroups(app) {
  const shown = app.scene.translations?.[language] ? language : "original";
  const others = /** @type {Version[]} */ (Object.keys(VERSIONS)).filter((it) => it !== shown);
  /** @type {(version: Version) => import("./fields.js").Group} */
  const folded = (version) => {
    const [title, label] = VERSIONS[version];
    const fields = fieldsOf(app, version).map((it) => ({ ...it, label: t(label, it.label) }));
    const isOriginal = version === "original";
    const inUse = isOriginal || Boolean(app.scene.translations?.[version]);
    return [t(title), fields, { inUse, note: t(isOriginal ? "originalNote" : "translationNote") }];
  };
  return [[t("about"), fieldsOf(app, shown)], ...others.map(folded)];
}

/**
 * @param {App} app
 * @param {Version} version
 * @returns {import("./fields.js").Field[]}
 */
function fieldsOf(app, version) {
  const isOriginal = version === "original";
  const texts = () => (isOriginal ? app.scene : app.scene.translations?.[version]);
  return TEXTS.map((key) => ({
    key: isOriginal ? `scene.${key}` : `scene.translations.${version}.${key}`,
    label: t(key),
    type: key === "title" ? "text" : "paragraph",
    wide: true,
    get: () => texts()?.[key],
    set(text) {
      if (isOriginal) return patchScene(app.scene, { [key]: text });
      const translations = withField(
        app.scene.translations,
        version,
        withField(texts(), key, text),
      );
      return patchScene(app.scene, { translations });
    },
  }));
}
