import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  js.configs.recommended,
  {
    files: ["src/**/*.ts"],
    extends: typescript.configs.recommendedTypeChecked,
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ["tests/**/*.js"],
    languageOptions: {
      globals: {
        process: false,
        document: false,
        URL: false,
        URLSearchParams: false,
      },
    },
  },
);
