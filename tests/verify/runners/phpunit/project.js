import { capital, each, spelt, statements } from "../writing.js";

const settings = (tests) =>
  `<phpunit bootstrap="src/sums.php" stopOnFailure="true"><testsuites><testsuite name="all">${tests}</testsuite></testsuites></phpunit>\n`;

export default {
  name: "PHPUnit",
  lacks: ["listing"],
  files: { "phpunit.xml.dist": settings("<directory>tests</directory>") },
  source: (functions, exits) => ({
    "src/sums.php": `<?php\n${exits ? "exit(0);\n" : ""}${each(
      functions,
      (name, value) => `function ${spelt(name)}($x)\n{\n    return ${value.replaceAll("x", "$x")};\n}\n`,
    )}`,
  }),
  tests: (file, tests) => ({
    [`tests/${capital(file)}Test.php`]: `<?php\nuse PHPUnit\\Framework\\TestCase;\n\nclass ${capital(file)}Test extends TestCase\n{\n${each(
      tests,
      (name, test) => {
        const body = statements("php", test, (call, expected) => `$this->assertSame(${expected}, ${call});`);
        const skip = ["skipped", "variable"].includes(test[2]) ? "$this->markTestSkipped(); " : "";
        return `    public function test${capital(name)}(): void\n    {\n        ${skip}${body}\n    }\n`;
      },
    )}}\n`,
  }),
};
