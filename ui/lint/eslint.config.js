import js from "@eslint/js";
import globals from "globals";

/**
 * WebDriver runs a test's script as the body of an async function. Its lines keep their numbers.
 * @type {import("eslint").Linter.Processor}
 */
const functionBody = {
  preprocess: (text) => [`(async function () {${text}\n})();`],
  postprocess: (messages) => messages.flat(),
};

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.worker, ...globals.serviceworker } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["tests/**/*.js"], languageOptions: { sourceType: "script" }, processor: functionBody },
];
