package io.starling.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.starling.experiments.Provenance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive, unpacked read-only under a path with spaces and reached by symbolic links. */
final class ArchiveIT {
  private static final String NAME = "starling-" + Provenance.starlingVersion();

  @TempDir static Path folder;
  private static Path home;

  private static Path archive(String extension) {
    return Ended.IMAGE.resolveSibling(NAME + extension);
  }

  @BeforeAll
  static void unpack() throws Exception {
    assumeTrue(System.getProperty("quick") == null, "a quick build makes no archive");
    home = folder.resolve("my programs").resolve(NAME);
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
    shell(
            """
            mkdir 'my programs' bin && tar -xzf "$1" -C 'my programs' && chmod -R a-w 'my programs'
            ln -s "$2/bin/starling" link && ln -s ../link bin/starling
            """,
            archive(".tar.gz").toString(),
            home.toString())
        .succeeded();
  }

  @AfterAll
  static void allowRemoval() throws Exception {
    shell("chmod -R u+w .");
  }

  private static Ended shell(String script, String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of("bash", "-ec", script, "bash"));
    command.addAll(List.of(arguments));
    return Ended.process(new ProcessBuilder(command).directory(folder.toFile()));
  }

  /** Root may write anywhere, so it runs the launcher as a user who may not. */
  private static Ended runAsUser(String javaHome, String cache) throws Exception {
    return shell(
        """
        [ "$(id -u)" != 0 ] || as_user='setpriv --reuid=65534 --regid=65534 --clear-groups'
        JAVA_HOME=$1 XDG_CACHE_HOME=$2 STARLING_JAVA_OPTS=-Xlog:class+load:stderr \\
          $as_user bin/starling run "$3/examples/event-averaging.conf" SIZE=100
        """,
        javaHome,
        cache,
        home.toString());
  }

  /** This JDK, and those that {@code -Dother.javas=HOME,HOME} names. */
  static Stream<String> javas() {
    String all = System.getProperty("java.home") + "," + System.getProperty("other.javas", "");
    return Stream.of(all.split(",", 0));
  }

  @ParameterizedTest
  @MethodSource("javas")
  void itRunsFromAnArchiveOfClassesInTheUsersCache(String javaHome) throws Exception {
    Ended run = runAsUser(javaHome, folder.resolve("cache").toString()).succeeded();
    assertThat(run.out())
        .isEqualTo(Ended.starling("run", Ended.example("event-averaging"), "SIZE=100").out());
    assertThat(run.err()).contains("source: shared objects file (top)");
    assertThat(home.resolve("lib")).isDirectoryNotContaining("glob:**.jsa");
  }

  @Test
  void itRunsWhereNothingCanBeWritten() throws Exception {
    Ended run = runAsUser(System.getProperty("java.home"), home.toString()).succeeded();
    assertThat(run.err())
        .contains("java.lang.Object source: shared objects file")
        .doesNotContain("mkdir");
  }

  @Test
  void bashCompletesCommandsOptionsAndTypes() throws Exception {
    Ended completed =
        shell(
            """
            source "$1/completion/starling.bash"
            launcher=$2
            try() { COMP_WORDS=(starling "$@") COMP_CWORD=$#; _starling "$launcher"; echo "${COMPREPLY[*]}"; }
            try new; try check --rep; try describe wire-k
            """,
            home.toString(),
            Ended.IMAGE.resolve("bin/starling").toString());
    assertThat(completed.succeeded().out()).isEqualTo("new-plugin\n--repeatable\nwire-k-out\n");
  }

  @Test
  void theZipHasTheSameFilesAndNoTimeOfItsBuild() throws IOException {
    try (ZipFile zip = new ZipFile(archive(".zip").toFile());
        Stream<Path> files = Files.walk(home)) {
      assertThat(zip.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName))
          .containsExactlyInAnyOrderElementsOf(
              files
                  .filter(Files::isRegularFile)
                  .map(f -> home.getParent().relativize(f).toString())
                  .toList())
          .contains(
              NAME + "/bin/starling.cmd", NAME + "/plugins/README.md", NAME + "/docs/install.md");
      assertThat(zip.stream().map(ZipEntry::getTime).distinct()).hasSize(1);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"starling-api", "starling-machine", "starling-runtime", "starling-testkit"})
  void theRepositoryHasSourcesJavadocAndPoms(String artifact) {
    String version = Provenance.starlingVersion();
    for (String end : List.of(".pom", ".jar", "-sources.jar", "-javadoc.jar")) {
      assertThat(
              home.resolve(
                  Path.of(
                      "repository/io/starling", artifact, version, artifact + "-" + version + end)))
          .isNotEmptyFile();
    }
  }
}
