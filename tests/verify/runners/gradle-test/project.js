import { tempFolder } from "../../../support/index.js";
import { java } from "../writing.js";

const JARS = [
  "junit-jupiter-{api,engine,params}",
  "junit-platform-{commons,engine,launcher}",
  "opentest4j",
  "apiguardian-api",
  "opentest4j-reporting-{events,schema}",
];
const names = JARS.flatMap(
  (it) =>
    /\{(.*)\}/
      .exec(it)?.[1]
      .split(",")
      .map((part) => it.replace(/\{.*/, part)) ?? it,
);

export const buildScript = (more = "") => `plugins { id "java" }

dependencies {
  testImplementation files(${names.map((name) => `"/usr/share/java/${name}.jar"`).join(", ")})
}

test {
  useJUnitPlatform()
  failFast = true
${more}}
`;

const home = tempFolder();

export default {
  name: "Gradle",
  env: () => ({ PATH: `${process.env.PATH}:${process.env.JVM_TOOLS}/bin`, GRADLE_USER_HOME: home }),
  files: {
    "build.gradle": buildScript(),
    "settings.gradle": 'rootProject.name = "sums"\n',
    "gradle.properties": "org.gradle.caching=true\norg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC\n",
  },
  ...java({ junit: "org.junit.jupiter.api", assertions: "Assertions", skip: "Disabled" }),
};
