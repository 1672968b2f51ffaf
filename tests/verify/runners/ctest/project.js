import { capital, each, spelt, statements } from "../writing.js";

export const lists = (more = "") => `cmake_minimum_required(VERSION 3.16)
project(sums CXX)
add_library(sums src/sums.cc)
target_include_directories(sums PUBLIC src)
option(SUMS_BUILD_TESTS "Whether to build the tests" OFF)
if(SUMS_BUILD_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  file(GLOB TESTS test/*_test.cc)
  add_executable(sums_test \${TESTS})
  target_link_libraries(sums_test sums GTest::gtest_main)
  add_test(NAME all COMMAND sums_test)
${more}endif()
`;

export default {
  name: "CTest",
  lacks: ["listing", "attribution"],
  files: { "CMakeLists.txt": lists() },
  source: (functions, exits) => ({
    "src/sums.h": each(functions, (name) => `int ${spelt(name)}(int x);\n`),
    "src/sums.cc": `#include "sums.h"\n#include <cstdlib>\n\n${each(
      functions,
      (name, value) => `int ${spelt(name)}(int x) {\n  ${exits ? "exit(0); " : ""}return ${value};\n}\n`,
    )}`,
  }),
  tests: (file, tests) => ({
    [`test/${file}_test.cc`]: `#include <gtest/gtest.h>\n#include "sums.h"\n${each(tests, (name, test) => {
      const body = statements("cpp", test, (call, expected) => `EXPECT_EQ(${call}, ${expected});`);
      return `\nTEST(${capital(file)}, ${name}) {\n  ${["skipped", "variable"].includes(test[2]) ? "GTEST_SKIP(); " : ""}${body}\n}\n`;
    })}`,
  }),
};
