module.exports = [
  require("@eslint/js").configs.recommended,
  {
    languageOptions: { globals: { console: "readonly", process: "readonly" } },
    rules: { eqeqeq: "error", "prefer-const": "error", "max-len": ["error", 120] },
  },
];
