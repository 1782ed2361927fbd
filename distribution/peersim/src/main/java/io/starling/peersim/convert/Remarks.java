package io.starling.peersim.convert;

import io.starling.peersim.format.Parameters;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a conversion says beside the settings: the file's comments, and what did not carry over. */
final class Remarks {
  final List<String> differences = new ArrayList<>();
  final List<String> omissions = new ArrayList<>();
  private final Parameters parameters;
  private final Set<String> commented = new HashSet<>();
  private final Set<String> omitted = new HashSet<>();

  Remarks(Parameters parameters) {
    this.parameters = parameters;
  }

  boolean isOmitted(String key) {
    return omitted.contains(key);
  }

  /** Records an omission, and returns it with its settings as comments. */
  String omit(String key, String reason) {
    omissions.add(parameters.settings.describe(key) + ": " + reason);
    StringBuilder text = new StringBuilder("# NOT CONVERTED: " + reason + "\n");
    for (String own : parameters.settings.keys()) {
      if ((own.equals(key) || own.startsWith(key + ".")) && omitted.add(own)) {
        text.append(asComment(own));
      }
    }
    return text.toString();
  }

  private String asComment(String key) {
    return Stream.concat(
            takeComments(key).stream(),
            Stream.of(("#   " + key + " " + parameters.settings.get(key)).stripTrailing()))
        .collect(Collectors.joining("\n", "", "\n"));
  }

  /** The keys and comments that have had no place so far. */
  String leftovers() {
    StringBuilder text = new StringBuilder();
    for (String key : parameters.unread()) {
      if (!omitted.contains(key)) {
        differences.add(
            parameters.settings.describe(key) + ": left out, as nothing native reads it");
        text.append("# Nothing native reads this key:\n").append(asComment(key));
      }
    }
    List<String> unused =
        parameters.settings.keys().stream().filter(parameters::isLeftOut).toList();
    text.append(unused.isEmpty() ? "" : "# Not on an include list:\n");
    unused.forEach(key -> text.append(asComment(key)));
    parameters
        .settings
        .keys()
        .forEach(key -> takeComments(key).forEach(line -> text.append(line).append('\n')));
    parameters
        .settings
        .closingComments()
        .forEach(comment -> text.append('#').append(comment).append('\n'));
    return text.toString();
  }

  /** A key's comments as lines, the first time that they are asked for. */
  List<String> takeComments(String key) {
    return commented.add(key)
        ? parameters.settings.commentsOf(key).stream().map(comment -> "#" + comment).toList()
        : List.of();
  }

  void noteDifference(String key, String how) {
    differences.add(parameters.settings.describe(key) + ": " + how);
  }
}
