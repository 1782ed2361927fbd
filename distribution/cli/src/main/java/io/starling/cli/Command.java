package io.starling.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;

/** A subcommand of {@code starling}, found as a service. */
public interface Command {
  int DONE = 0;

  /** The run failed or broke an invariant. */
  int FAILED = 1;

  int BAD_INPUT = 2;

  String name();

  /** What follows the name, such as {@code FILE [key=value ...]}. */
  String operands();

  /** One line for the help. */
  String summary();

  List<Option> options();

  /**
   * Whether a file is in a format that is this command's own. It is asked only once another command
   * has refused the file, to tell the user which command to use.
   */
  default boolean recognises(Path file) {
    return false;
  }

  /**
   * The arguments of a tiny job that writes no file, or none. The launcher runs it once, to archive
   * the classes that this command loads.
   */
  default List<String> rehearsal() {
    return List.of();
  }

  /**
   * Does the work, and returns the exit code.
   *
   * @throws io.starling.api.InputException for bad input
   */
  int execute(Invocation invocation) throws IOException;
}
