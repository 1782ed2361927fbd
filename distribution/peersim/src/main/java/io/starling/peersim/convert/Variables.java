package io.starling.peersim.convert;

import io.starling.api.InputException;
import io.starling.peersim.format.Formula;
import io.starling.peersim.format.Parameters;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns PeerSim's expressions into Starling's, and gathers the keys they name as {@code vars}. */
final class Variables {
  private static final int SUM = 1;
  private static final int PRODUCT = 2;
  private static final int SIGN = 3;
  private static final int POWER = 4;
  private static final int ATOM = 5;

  private record Text(String text, int binding) {
    String within(int least) {
      return binding < least ? "(" + text + ")" : text;
    }
  }

  private final Parameters parameters;
  private final Map<String, String> names = new HashMap<>();
  private final Map<String, String> values = new HashMap<>();

  Variables(Parameters parameters) {
    this.parameters = parameters;
  }

  /** A key's value as a HOCON value, truncated if it must be whole. */
  String convert(String key, Formula formula, boolean isWhole) {
    Number value = parameters.evaluate(key, formula);
    Text text = of(key, formula);
    if (isWhole && value.doubleValue() != Math.rint(value.doubleValue())) {
      text = truncated(text.text(), value.doubleValue() < 0);
    }
    return text.text().matches("-?[\\w.]+") ? text.text() : "\"" + text.text() + "\"";
  }

  /** The definitions of the variables so far, and of all other plain keys that are numbers. */
  String all(Remarks remarks) {
    for (String key : parameters.settings.keys()) {
      if (!key.contains(".") && isNumber(key)) {
        declare(key);
      }
    }
    StringBuilder text = new StringBuilder();
    for (String key : parameters.settings.keys()) {
      String definition = definition(key);
      if (definition != null) {
        remarks.takeComments(key).forEach(line -> text.append(line).append('\n'));
        text.append(definition).append('\n');
      }
    }
    return text.toString();
  }

  private boolean isNumber(String key) {
    try {
      parameters.evaluate(key, Formula.parse(String.valueOf(parameters.settings.get(key))));
      return true;
    } catch (ArithmeticException | InputException e) {
      return false;
    }
  }

  /** Makes a key a variable, and returns the variable's name. */
  String declare(String key) {
    String name = names.get(key);
    if (name == null) {
      name = key.replaceAll("\\W", "_");
      while (names.containsValue(name)
          || (!name.equals(key) && parameters.settings.get(name) != null)) {
        name += "_";
      }
      names.put(key, name);
      values.put(key, convert(key, parameters.formula(key).orElseThrow(), false));
    }
    return name;
  }

  /** The line that defines a key's variable, or null if it has none. */
  @Nullable String definition(String key) {
    return names.containsKey(key) ? names.get(key) + " = " + values.get(key) : null;
  }

  private Text of(String key, Formula formula) {
    if (formula instanceof Formula.Literal literal) {
      return new Text(
          new BigDecimal(literal.text()).toString().replace("E+", "e").replace('E', 'e'), ATOM);
    }
    if (formula instanceof Formula.Name name) {
      return new Text(declare(name.key()), ATOM);
    }
    if (formula instanceof Formula.Negation negation) {
      return new Text("-" + of(key, negation.operand()).within(POWER), SIGN);
    }
    Formula.Operation operation = (Formula.Operation) formula;
    Text left = of(key, operation.left());
    Text right = of(key, operation.right());
    char operator = operation.operator();
    if (operator == '^') {
      return new Text(left.within(ATOM) + "^" + right.within(POWER), POWER);
    }
    // PeerSim's remainder has the sign of its left side, and Starling's that of its right.
    if (operator == '%'
        && isNegative(key, operation.left()) != isNegative(key, operation.right())) {
      return new Text(left.within(PRODUCT) + " % (-" + right.within(POWER) + ")", PRODUCT);
    }
    int binding = operator == '+' || operator == '-' ? SUM : PRODUCT;
    String text =
        left.within(binding)
            + " "
            + operator
            + " "
            + right.within(operator == '%' ? POWER : binding + 1);
    if (operator == '/' && parameters.evaluate(key, formula) instanceof BigInteger) {
      return truncated(
          text, isNegative(key, operation.left()) != isNegative(key, operation.right()));
    }
    return new Text(text, binding);
  }

  private boolean isNegative(String key, Formula formula) {
    return parameters.evaluate(key, formula).doubleValue() < 0;
  }

  private static Text truncated(String text, boolean isNegative) {
    return new Text((isNegative ? "ceil(" : "floor(") + text + ")", ATOM);
  }
}
