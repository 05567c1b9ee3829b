import js from "@eslint/js";
import globals from "globals";

const asText = "Names go into the page as text only.";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: asText },
        { property: "outerHTML", message: asText },
        { property: "insertAdjacentHTML", message: asText },
        { object: "document", property: "write", message: asText },
      ],
    },
  },
];
