package io.starling.peersim.format;

import static java.util.Objects.requireNonNullElse;

import io.starling.runtime.config.Spelling;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads settings as numbers, flags and groups, and remembers which keys were asked for. A value
 * that PeerSim would silently misread is an {@link InputException}.
 */
public final class Parameters {
  /** A name under which nothing can be set, for components that run with their defaults. */
  public static final String NOWHERE = " ";

  private static final Pattern LIST_SEPARATOR = Pattern.compile("\\W+");

  private static final Map<String, Number> JAVA_NAMES =
      Map.of(
          "NaN", Double.NaN,
          "Infinity", Double.POSITIVE_INFINITY,
          "-Infinity", Double.NEGATIVE_INFINITY,
          "Double.MAX_VALUE", Double.MAX_VALUE,
          "Integer.MAX_VALUE", Integer.MAX_VALUE,
          "Long.MAX_VALUE", Long.MAX_VALUE);

  public final Settings settings;
  private final Set<String> asked = new HashSet<>();
  private final Set<String> leftOut = new HashSet<>();
  private final Map<String, Formula> parsed = new HashMap<>();
  private int maxNames = 100;

  public Parameters(Settings settings) {
    this.settings = settings;
    maxNames =
        (int) whole("expressions.maxdepth", Integer.SIZE).orElse((long) maxNames).longValue();
  }

  public @Nullable String text(String key) {
    if (!key.startsWith(NOWHERE)) {
      asked.add(key);
    }
    return settings.get(key);
  }

  public boolean has(String key) {
    return text(key) != null;
  }

  /**
   * Whether the value is Java's name for a default. PeerSim knows no such name and takes the
   * default, so it reads this as it was meant.
   */
  public boolean spells(String key, Number fallback) {
    String name = requireNonNullElse(text(key), "").strip();
    Number named = JAVA_NAMES.get(name);
    return named != null
        && Double.compare(named.doubleValue(), fallback.doubleValue()) == 0
        && settings.get(name.replace("-", "")) == null;
  }

  /** Empty if the key is missing or has no value, here and in the other readers. */
  public Optional<Formula> formula(String key) {
    String text = text(key);
    try {
      return text == null || text.isBlank()
          ? Optional.empty()
          : Optional.of(parsed.computeIfAbsent(text, Formula::parse));
    } catch (ArithmeticException e) {
      throw settings.reject(key, String.valueOf(e.getMessage()));
    }
  }

  /** A BigInteger or a Double. Errors are laid at {@code key}. */
  public Number evaluate(String key, Formula formula) {
    return evaluate(key, formula, new Evaluation(this::definition, maxNames));
  }

  private Number evaluate(String key, Formula formula, Evaluation evaluation) {
    try {
      Number value = evaluation.of(formula, 0);
      if (value instanceof Double real && real.isNaN()) {
        throw new ArithmeticException("is not a number");
      }
      return value;
    } catch (ArithmeticException e) {
      throw settings.reject(key, String.valueOf(e.getMessage()));
    }
  }

  private Formula definition(String name) {
    return formula(name)
        .orElseThrow(
            () ->
                new ArithmeticException(
                    "'"
                        + name
                        + "' is not a number or a key with a value"
                        + Spelling.hint(name, settings.keys())));
  }

  /** A whole number of so many bits. A real is truncated. */
  public Optional<Long> whole(String key, int bits) {
    return formula(key)
        .map(
            formula -> {
              Number value = evaluate(key, formula);
              // Any 64 bits are as good a seed as any others.
              if (key.equals("random.seed")) {
                return value.longValue();
              }
              double limit = Math.scalb(1.0, bits - 1);
              if (value instanceof BigInteger exact
                  ? exact.bitLength() >= bits
                  : value.doubleValue() >= limit || value.doubleValue() < -limit) {
                throw settings.reject(
                    key,
                    "overflow: " + value + " is beyond the limit of " + ((1L << (bits - 1)) - 1));
              }
              return value.longValue();
            });
  }

  public Optional<Double> real(String key) {
    return real(key, false);
  }

  public Optional<Double> probability(String key) {
    return real(key, true);
  }

  private Optional<Double> real(String key, boolean isProbability) {
    return formula(key)
        .map(
            formula -> {
              Evaluation evaluation = new Evaluation(this::definition, maxNames);
              double value = evaluate(key, formula, evaluation).doubleValue();
              if (isProbability ? evaluation.hasTruncated : evaluation.hasVanished && value == 0) {
                throw settings.reject(
                    key,
                    "'"
                        + text(key)
                        + "' is "
                        + value
                        + ", as dividing integers drops the fraction. Make one of them real, as in 1.0/2");
              }
              if (isProbability && (value < 0 || value > 1)) {
                throw settings.reject(key, "must be a probability, from 0 to 1, but is " + value);
              }
              return value;
            });
  }

  public Optional<Boolean> truth(String key) {
    String text = text(key);
    if (text == null || text.isBlank()) {
      return Optional.empty();
    }
    if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
      throw settings.reject(key, "should be true or false, but is '" + text + "'");
    }
    return Optional.of(text.equalsIgnoreCase("true"));
  }

  /** The entries of a list such as that of {@code include}; none if the key is missing. */
  public List<String> list(String key) {
    String text = text(key);
    return text == null
        ? List.of()
        : LIST_SEPARATOR.splitAsStream(text).filter(entry -> !entry.isEmpty()).toList();
  }

  /** The full keys of a group's members that are in use, in their order. */
  public List<String> members(String group) {
    String prefix = group + ".";
    Set<String> rest = new TreeSet<>();
    for (String key : settings.keys()) {
      if (key.startsWith(prefix) && key.indexOf('.', prefix.length()) < 0) {
        rest.add(key.substring(prefix.length()));
      }
    }
    boolean hasOrder = has("order." + group);
    boolean isExclusive = has("include." + group);
    String listKey = (isExclusive ? "include." : "order.") + group;
    List<String> members = new ArrayList<>();
    for (String name : hasOrder || isExclusive ? list(listKey) : List.<String>of()) {
      if (!rest.remove(name)) {
        throw settings.reject(
            listKey,
            members.contains(prefix + name)
                ? "lists '" + name + "' twice"
                : "there is no " + prefix + name + Spelling.hint(name, rest));
      }
      members.add(prefix + name);
    }
    rest.forEach(name -> (isExclusive ? leftOut : members).add(prefix + name));
    return members;
  }

  /** Whether an {@code include} list left out the component that this key belongs to. */
  public boolean isLeftOut(String key) {
    return leftOut.stream().anyMatch(member -> key.equals(member) || key.startsWith(member + "."));
  }

  /** What to say of a required key that is missing. */
  public String explainMissing(String key) {
    if (has(key)) {
      return "has no value";
    }
    for (String other : unread()) {
      if (owner(other).equals(owner(key)) && Spelling.isClose(last(other), last(key))) {
        return "is missing. Is '" + other + "' a slip for it?";
      }
    }
    return "is missing";
  }

  /** The keys that nothing asked for, apart from those that {@code include} left out. */
  public List<String> unread() {
    Set<String> mentioned = new HashSet<>();
    for (String key : settings.keys()) {
      FormulaParser.NAME
          .matcher(String.valueOf(settings.get(key)))
          .results()
          .forEach(name -> mentioned.add(name.group()));
      // A key without a value may be there only to open a block.
      String block = key.substring(0, Math.max(0, key.lastIndexOf('.')));
      if ("".equals(settings.get(block))) {
        mentioned.add(block);
      }
    }
    return settings.keys().stream()
        .filter(key -> !asked.contains(key) && !isLeftOut(key) && !mentioned.contains(key))
        .toList();
  }

  /** A sentence that names the key, of those asked for, that is nearest to an unread one. */
  public String hintFor(String key) {
    List<String> siblings =
        asked.stream()
            .filter(known -> owner(known).equals(owner(key)))
            .map(Parameters::last)
            .toList();
    return key.contains(".") && !siblings.isEmpty()
        ? Spelling.hint(last(key), siblings)
        : Spelling.hint(key, asked);
  }

  private static String owner(String key) {
    return key.substring(0, key.lastIndexOf('.') + 1);
  }

  /** The part of a key after its last dot. */
  public static String last(String key) {
    return key.substring(key.lastIndexOf('.') + 1);
  }
}
