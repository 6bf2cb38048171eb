// The names in a formula's text: finding them, and putting something else in their place.

/**
 * A *bare* name is a parameter, a constant or a body's own value. An *owner* is a body, a joint or
 * a word such as `energy`: it stands before a dot, or inside `normal(…)` or `friction(…)`.
 * @typedef {"bare" | "owner"} Role
 */

/** Beyond ASCII, these are signs, quotation marks or spaces, as in the engine's formula/token.rs. */
const NOT_LETTERS = "\\s\\u200b-\\u200d°±²³¹×·÷✕‐-―∀-∅∈-⋿ー、。！-～“”„‘’「」";
/** All else beyond ASCII is a letter. After kana, ー is a long vowel. */
const LETTER = `(?:[A-Za-z_]|(?<=[ぁ-ヿ])ー|[Ａ-Ｚａ-ｚ＿]|[^\\0-\\x7f${NOT_LETTERS}])`;
const DIGIT = "[0-9０-９]";
const NAME = `${LETTER}(?:${LETTER}|${DIGIT})*`;
const NUMBER = `(?:${DIGIT}+[.．]?${DIGIT}*|[.．]${DIGIT}+)(?:[eEｅＥ][-+－＋−]?${DIGIT}+)?`;
const BRACKETED = "[[［](?:[^[\\]［］]|[[［][^[\\]［］]*[\\]］])*[\\]］]";
/** A number or a name. */
export const OPERAND = new RegExp(`(${NUMBER})|${BRACKETED}|${NAME}`, "gu");
const PLAIN_NAME = new RegExp(`^${NAME}$`, "u");

/**
 * A name as a formula must write it.
 * @param {string} name
 */
export function spelled(name) {
  return PLAIN_NAME.test(name) ? name : `[${name}]`;
}

/**
 * A formula with some of its names replaced. Functions, and what follows a dot, are left alone.
 * @param {string} text
 * @param {(name: string, role: Role) => string | undefined} replace Gives the text to put there.
 */
export function replaceNames(text, replace) {
  /** Whether the latest function is one that takes bodies, and is still open. */
  let inContact = false;
  let end = 0;
  return text.replace(OPERAND, (token, number, at) => {
    const before = text.slice(end, at).normalize("NFKC").trim();
    end = at + token.length;
    const after = text.slice(end).normalize("NFKC").trim()[0];
    if (before.includes(")")) inContact = false;
    if (number || before.endsWith(".")) return token;
    const isBracketed = /^[[［]/.test(token);
    const name = isBracketed ? token.slice(1, -1) : token;
    // The engine reads a name in full-width letters as the same one in ASCII.
    const plain = isBracketed ? name : name.replace(/[！-～]/g, (it) => it.normalize("NFKC"));
    if (after === "(") {
      inContact = /^(normal|friction)$/i.test(plain);
      return token;
    }
    const role = inContact || after === "." ? "owner" : "bare";
    return replace(name, role) ?? (plain === name ? token : (replace(plain, role) ?? token));
  });
}

/**
 * @param {string} text
 * @param {Role} role
 */
export function namesIn(text, role) {
  /** @type {Set<string>} */
  const names = new Set();
  replaceNames(text, (name, found) => {
    if (found === role) names.add(name);
    return undefined;
  });
  return [...names];
}

/**
 * Whether a formula names nothing but `pi` and `deg`.
 * @param {string} text
 */
export function isConstant(text) {
  const isKnown = (/** @type {string} */ name) => ["pi", "π", "deg"].includes(name);
  return namesIn(text, "owner").length === 0 && namesIn(text, "bare").every(isKnown);
}
