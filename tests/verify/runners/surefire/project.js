import { execFileSync } from "node:child_process";
import { tempFolder } from "../../../support/index.js";
import { java } from "../writing.js";

const plugin = (name, version) =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`;

export const pom = (name, more = "") => `<project>
  <modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>${name}</artifactId><version>1</version>
  <properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target>
    <!-- Debian's Surefire waits ten seconds for each fork. --><forkCount>0</forkCount></properties>
  <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version></dependency></dependencies>
  <build><plugins>${plugin("resources", "3.3.0")}${plugin("compiler", "3.10.1")}${plugin("surefire", "2.22.3")}</plugins></build>
  ${more}
</project>
`;

let home;

export default {
  name: "Maven",
  /** Debian's packages stand in for a repository, offline. */
  env() {
    if (!home) {
      home = tempFolder();
      execFileSync(
        "sh",
        [
          "-c",
          'mkdir .m2; cp -rL /usr/share/maven-repo .m2/repository; echo "<settings><offline>true</offline></settings>" >.m2/settings.xml',
        ],
        { cwd: home, stdio: "ignore" },
      );
    }
    return { MAVEN_OPTS: `-Duser.home=${home} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC` };
  },
  files: { "pom.xml": pom("sums") },
  ...java({ junit: "org.junit", assertions: "Assert", skip: "Ignore" }),
};
